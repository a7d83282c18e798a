import sys
from pathlib import Path

from streamlit.web.cli import main

OPTIONS = {
    "server.address": "127.0.0.1",
    "server.port": sys.argv[1],
    "server.headless": "true",
    "server.fileWatcherType": "none",
    "browser.gatherUsageStats": "false",
}
options = [f"--{name}={value}" for name, value in OPTIONS.items()]
main(["run", str(Path(__file__).with_name("sales.py")), *options], prog_name="streamlit")
