"""Bundles the libraries apart from the app's own script, as a production build does."""

import os
import shutil
import subprocess
from pathlib import Path

HOME = Path(os.environ["APP_HOME"])
COMPONENTS = """App, Button, Cascader, DatePicker, Dropdown, Form, Input, Modal, Progress, Select,
Slider, Switch, Table, Tabs, Upload"""
LIBRARIES = f"""
import React from "react";
import {{createRoot}} from "react-dom/client";
import dayjs from "dayjs";
import {{{COMPONENTS}}} from "antd";
Object.assign(window, {{React, createRoot, dayjs, {COMPONENTS}}});
"""

shutil.copy(Path(__file__).with_name("package.json"), HOME)
subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-fund"], cwd=HOME, check=True)
bundle = [HOME / "node_modules/.bin/esbuild", "--bundle", "--minify", "--outfile=libraries.js"]
subprocess.run([*bundle, "--log-level=error"], input=LIBRARIES.encode(), cwd=HOME, check=True)
