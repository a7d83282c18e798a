import json
from xml.etree import ElementTree

from pytest_taskv3.report.diff import page_changes
from tests.report.conftest import summary_of
from tests.report.recordings import recording

SUITE = """
import pytest

@pytest.mark.parametrize("tea", ["Green", "Black", "White"])
def test_brew(brew, tea):
    assert brew(heading=tea).status == "completed"

def test_slowly(brew):
    assert brew("Brew, but hesitate").fired("no_tool_call")
"""


def test_a_suite_is_recorded_replayed_broken_and_healed(project):
    project.makepyfile(test_it=SUITE)

    recorded = project.go("--taskv3-record", "--taskv3-model=gpt-4o", "--junitxml=junit.xml")
    assert summary_of(recorded) == [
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
    assert summary_of(broken)[1:3] == [
        "taskv3: 4 failures, 1 cause:",
        '  4 tests: DRIFT - link "Tea" href="/" + link "Chai" href="/"',
    ]
    [failure] = json.loads((project.path / "out/run.json").read_bytes())["failures"]
    assert (failure["category"], len(failure["tests"])) == ("DRIFT", 4)
    assert "### 1 cause of failure" in (project.path / "out/run.md").read_text(encoding="utf-8")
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


def test_healing_lists_a_change_once_also_if_no_observation_showed_it():
    old, new = recording(text="Old"), recording(text="New")
    old.turns[2].saw[0].facts["appeared"] = ["Old", "Saved"]
    new.turns[2].saw[0].facts["appeared"] = ["New", "Not saved"]
    changes = ['- text "Old"', '+ text "New"', "- appeared: Saved", "+ appeared: Not saved"]
    assert page_changes(old, new) == changes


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
    assert summary_of(result) == ["taskv3: 1 run recorded"]


def test_a_slip_in_a_file_name_is_refused_before_anything_runs(project):
    test = project.makepyfile(test_it="def test_it(): pass")
    for given, problem in [(test.name, "looks like a test"), (".", "is a folder")]:
        result = project.runpytest_inprocess("--taskv3-report", given, "-p", "no:playwright")
        result.stderr.fnmatch_lines(
            [f"*--taskv3-report needs a file to write: '{given}' {problem}*"]
        )
    assert test.read_text(encoding="utf-8") == "def test_it(): pass"
