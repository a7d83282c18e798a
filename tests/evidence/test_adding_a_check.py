"""The manual's example of a new check works, with no file changed but the two that it names."""

import re
import shutil
import sys

from tests.project import ROOT

SOURCE = """
import os
from pytest_taskv3 import ScriptedModel, step

def test_it(taskv3, taskv3_serve, taskv3_snapshot, tmp_path):
    warns = "console.warn('Old');" * int(os.environ["WARNS"])
    (tmp_path / "index.html").write_text(f'<button onclick="{warns}">Help</button>')
    model = ScriptedModel([step.observe(), step.click("button", "Help"), step.finish()])
    assert taskv3.run("Ask", url=taskv3_serve(tmp_path).url, model=model) == taskv3_snapshot
"""


def test_a_new_check_is_stored_compared_shown_and_accepted(project, monkeypatch):
    manual = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    name, code = re.search(r'(?s)```python title="(checks/.*?)"\n(.*?)```', manual).groups()
    package = shutil.copytree(ROOT / "pytest_taskv3", project.path / "pytest_taskv3")
    (package / name).write_text(code, encoding="utf-8")
    listing = package / "checks" / "__init__.py"
    entry = "from pytest_taskv3.checks.warnings import Warnings\n_ALL = (Warnings(),"
    text = listing.read_text(encoding="utf-8")
    listing.write_text(text.replace("_ALL = (", entry), encoding="utf-8")
    project.write(SOURCE)

    project.run("test_it.py", "--taskv3-record", WARNS="0").assert_outcomes(passed=1)
    failures = project.run("test_it.py", "--taskv3", WARNS="1").failures
    assert '+ warning: "Old"' in failures["test_it"]
    project.pytester.run(sys.executable, "-m", "pytest_taskv3.cli", "accept", "--all")
    assert "{kind: warning, subject: Old}" in project.text("*.yaml")
    assert "## Warnings" in project.text("*.md")
