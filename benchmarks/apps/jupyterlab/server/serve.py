"""JupyterLab in German, over a folder with one notebook. It keeps nothing outside APP_DATA."""

import json
import os
import secrets
import sys
from pathlib import Path

import nbformat
from jupyterlab.labapp import main

DATA = Path(os.environ["APP_DATA"])
TOKEN = secrets.token_hex()
STOCK = f"""
def bestand():
    return 7 * (60 if open({str(DATA / "regression")!r}).read() == "output" else 6)
"""
SETTINGS = {
    "translation-extension/plugin": {"locale": "de_DE"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
OPTIONS = {
    "ServerApp.ip": "127.0.0.1",
    "ServerApp.port": sys.argv[1],
    "ServerApp.root_dir": DATA / "media",
    "ServerApp.allow_root": True,
    "ServerApp.terminals_enabled": False,
    "IdentityProvider.token": TOKEN,
    "LabApp.open_browser": False,
    "LabApp.extension_manager": "readonly",
    "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "LabApp.user_settings_dir": DATA / "settings",
    # Inside the folder that is reset, so that each test starts with nothing open.
    "LabApp.workspaces_dir": DATA / "media" / ".workspaces",
}

for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"):
    os.environ[name] = str(DATA / name.lower())
(DATA / "token").write_text(TOKEN)
for name, values in SETTINGS.items():
    path = DATA / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(values))
for folder in ("seed", "media"):
    (DATA / folder).mkdir()
(DATA / "seed" / "lager.py").write_text(STOCK)
cell = nbformat.v4.new_code_cell('import lager; print("Bestand:", lager.bestand())')
kernel = {"name": "python3", "display_name": "Python 3 (ipykernel)"}
notebook = nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": kernel})
nbformat.write(notebook, DATA / "seed" / "Inventur.ipynb")
os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
main([f"--{name}={value}" for name, value in OPTIONS.items()])
