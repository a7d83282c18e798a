import json
import shutil
from xml.etree import ElementTree

from pytest_taskv3.page.changes import ShownChange
from tests.report.conftest import summary_of

SUITE = """
import pytest

@pytest.mark.parametrize("tea", ["Green", "Black", "White"])
def test_brew(brew, tea):
    assert brew(heading=tea).status == "completed"

def test_slowly(brew):
    assert brew("Brew, but hesitate").fired("no_tool_call")
"""


def test_a_suite_is_recorded_replayed_changed_and_healed(project, command):
    project.makepyfile(test_it=SUITE)

    recorded = project.go("--taskv3-record", "--taskv3-model=gpt-4o", "--junitxml=junit.xml")
    assert summary_of(recorded)[:2] == [
        "taskv3: 4 runs recorded; spent 143,000 tokens ($0.46)",
        "taskv3: guards fired: no_tool_call 1",
    ]
    recorded.stdout.fnmatch_lines(["*test_slowly*: asking gpt-4o, turn 1"])
    case = list(ElementTree.parse(project.path / "junit.xml").iter("testcase"))[-1]
    assert {found.get("name"): found.get("value") for found in case.iter("property")} == {
        "taskv3_run": "recorded",
        "taskv3_status": "completed",
        "taskv3_turns": "4",
        "taskv3_answered_by": "gpt-4o",
        "taskv3_firings": "no_tool_call",
        "taskv3_tokens": "44000",
        "taskv3_cost": "0.14",
    }

    replayed = project.go("--taskv3", "-k", "test_brew")
    assert summary_of(replayed) == ["taskv3: 3 runs replayed; replay saved 99,000 tokens ($0.32)"]

    files = ["--taskv3-json=out/run.json", "--taskv3-summary=out/run.md", "--taskv3-report=r.html"]
    broken = project.go(*files, "-n2", HEADER="renamed")
    broken.assert_outcomes(failed=4)
    teas = ("Black", "Green")
    change = ShownChange("renamed", 'link "Tea" href="/"', 'link "Chai" href="/"').id
    assert summary_of(broken)[2:8] == [
        "taskv3: 1 change in 4 tests:",
        f"  {change} renamed on /, in 4 tests",
        '      - link "Tea" href="/"',
        '      + link "Chai" href="/"',
        f"      {', '.join(f'test_it.py::test_brew[chromium-{t}]' for t in teas)} and 2 more",
        f"taskv3: if all of that is meant: taskv3 accept {change}",
    ]
    data = json.loads((project.path / "out/run.json").read_bytes())
    assert [(one["category"], len(one["tests"])) for one in data["failures"]] == [("DRIFT", 4)]
    assert data["changes"] == json.loads(command("review", "--json")[1])["changes"]
    assert f"**`{change}`** renamed" in (project.path / "out/run.md").read_text(encoding="utf-8")
    report = (project.path / "r.html").read_text(encoding="utf-8")
    assert report.count('id="run-') == 4
    assert "data:image/webp" in report

    step_summary = project.path / "step.md"
    step_summary.write_text("Built.\n", encoding="utf-8")
    flags = ["--taskv3-heal", "-k", "test_brew", f"--taskv3-summary={step_summary}"]
    healed = project.go(*flags, HEADER="added", GITHUB_STEP_SUMMARY=str(step_summary))
    assert summary_of(healed)[0].startswith("taskv3: 3 runs healed")
    assert summary_of(healed)[2] == '  + link "Offers" href="/offers"  (3 runs)'
    text = step_summary.read_text(encoding="utf-8")
    assert text.startswith("Built.\n\n## Agent tests: 3 passed")
    assert '```diff\n+ link "Offers"' in text


REVIEWED = """
import os

def test_brew(brew, taskv3_snapshot):
    assert brew() == taskv3_snapshot

def test_strict(brew, page):
    brew()
    assert page.get_by_role("link").count() == 1, "one link only"
"""


def test_a_change_is_accepted_with_no_browser_and_a_broken_test_is_not(project, command):
    project.makepyfile(test_it=REVIEWED)
    project.go("--taskv3-record").assert_outcomes(passed=2)
    folder = project.path / "__taskv3__" / "test_it"
    old = shutil.copy(folder / "test_brew[chromium].cassette.yaml", project.path / "old.yaml")

    tolerated = project.go("--taskv3", "-o", "taskv3_tolerate=added", HEADER="added")
    tolerated.assert_outcomes(passed=1, failed=1)
    assert "taskv3: 1 change in 1 test:" in summary_of(tolerated)
    review = json.loads(command("review", "--json")[1])
    [change] = review["changes"]
    assert change["tests"] == ["test_it.py::test_brew[chromium]"]
    assert [one["reason"] for one in review["broken"]] == ["one link only"]

    assert command("accept", change["id"])[0] == 0
    status, output, _ = command("diff", old, folder / "test_brew[chromium].cassette.yaml")
    assert (status, output.count("Offers"), change["id"] in output) == (1, 1, True)

    project.makepyfile(test_it=REVIEWED.partition("def test_strict")[0])
    project.go("--taskv3", HEADER="added").assert_outcomes(passed=1)
    assert [path.name for path in (project.path / "taskv3-results").iterdir()] == [".gitignore"]


def test_snapshots_that_differ_alike_are_one_cause(project):
    project.makepyfile(
        test_it="""
        def test_a(taskv3_snapshot): assert "new" == taskv3_snapshot
        def test_b(taskv3_snapshot): assert "new" == taskv3_snapshot
        """
    )
    folder = project.path / "__taskv3__" / "test_it"
    folder.mkdir(parents=True)
    for name in ("test_a", "test_b"):
        text = f'# {name}\n\n## Value\n\n```text\n"old"\n```\n'
        (folder / f"{name}.md").write_text(text, encoding="utf-8")
    assert summary_of(project.go("--taskv3"))[2] == '  2 tests: the snapshot differs: -"old" +"new"'


def test_a_recording_that_keeps_failing_says_so(project):
    source = "def test_it(brew):\n    assert brew().status == 'failed'\n"
    project.makepyfile(test_it=source)
    warning = "recording has failed the same way 3 times in a row"

    outputs = [project.go("--taskv3-record").stdout.str() for _ in range(3)]
    assert [warning in output for output in outputs] == [False, False, True]
    assert "taskv3: 1 run set aside" in outputs[0]

    unchanged = project.go("--taskv3").stdout.str()
    assert warning in unchanged
    assert "--taskv3-record" not in unchanged

    project.makepyfile(test_it=source.replace("failed", "terminated"))
    changed = project.go("--taskv3").stdout.str()
    assert warning not in changed
    assert "--taskv3-record" in changed


def test_without_the_flags_no_picture_is_taken_and_nothing_is_kept(project):
    project.makepyfile(
        test_it="""
        import sys
        from playwright.sync_api import Page

        def test_brew(brew, monkeypatch):
            taken = []
            monkeypatch.setattr(Page, "screenshot", lambda *args, **options: taken.append(args))
            assert brew().status == "completed"
            assert not taken

        def test_afterwards(request):
            assert not {"genai_prices", "jinja2", "PIL"} & sys.modules.keys()
            reports = request.config.pluginmanager.getplugin("terminalreporter").stats[""]
            assert [report for report in reports if report.when == "teardown"]
            assert not [report for report in reports if hasattr(report, "taskv3_result")]
        """
    )
    result = project.go("--taskv3-record")
    result.assert_outcomes(passed=2)
    assert summary_of(result)[0] == "taskv3: 1 run recorded"


def test_a_slip_in_a_file_name_is_refused_before_anything_runs(project):
    test = project.makepyfile(test_it="def test_it(): pass")
    for given, problem in [(test.name, "looks like a test"), (".", "is a folder")]:
        result = project.runpytest_inprocess("--taskv3-report", given, "-p", "no:playwright")
        result.stderr.fnmatch_lines(
            [f"*--taskv3-report needs a file to write: '{given}' {problem}*"]
        )
    assert test.read_text(encoding="utf-8") == "def test_it(): pass"
