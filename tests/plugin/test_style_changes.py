"""A change of style, from the recording's proof to `taskv3 accept`."""

import re
import subprocess
import sys

from tests.project import DEFAULT_INI

TESTS = '''
import os, random
from pytest_taskv3 import ScriptedModel, step

def look(taskv3, page, html):
    # A dark shade would hide the text, which is a layout fault.
    brand, shade = os.environ.get("BRAND", "#2563eb"), random.randrange(2**24) | 0x808080
    page.set_content(f"""<style>button {{ background: {brand} }} a {{ color: {brand} }}</style>
    {html}<p style="background: #{shade:06x}">Ada</p>""")
    taskv3.run("Look", model=ScriptedModel([step.finish()]), timeout_scale=0.3)

def test_one(taskv3, page):
    look(taskv3, page, "<button>Save</button>")

def test_two(taskv3, page):
    look(taskv3, page, "<a href=/>Home</a>")
'''


def test_one_colour_is_one_change_that_only_accept_takes(project):
    project.pytester.makeini(DEFAULT_INI)
    project.write(TESTS)
    project.run("--taskv3-record").assert_outcomes(passed=2)
    assert "p background-color: *" in project.text("test_one*.yaml")

    flags = ("--taskv3-heal", "--snapshot-update", "--taskv3-report=report.html")
    healing = project.run(*flags, BRAND="#dc2626")
    healing.assert_outcomes(failed=2)
    healing.stdout.fnmatch_lines(["*1 change in 2 tests*", "*The colour is now #dc2626.*"])
    report = (project.path / "report.html").read_text(encoding="utf-8")
    assert re.findall(r'"title":"(Recorded|Now)"', report) == ["Recorded", "Now"] * 2

    tolerating = project.run("--taskv3", "-otaskv3_tolerate=style", BRAND="#dc2626")
    tolerating.assert_outcomes(passed=2)
    tolerating.stdout.fnmatch_lines(["*#dc2626*"])

    accept = [sys.executable, "-m", "pytest_taskv3.cli", "accept", "--kind", "style"]
    subprocess.run(accept, cwd=project.path, check=True, capture_output=True)
    assert "#2563eb" not in project.text("test_one*.yaml")
    project.run("--taskv3", BRAND="#dc2626").assert_outcomes(passed=2)
