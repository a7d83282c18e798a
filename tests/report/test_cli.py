import os
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.report.recordings import saved
from tests.report.teashop import HOSTILE

TASKV3 = [sys.executable, "-c", "from pytest_taskv3.cli.main import main; exit(main())"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))


def git(*arguments):
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.test"]
    subprocess.run(["git", *settings, *arguments], check=True, capture_output=True)


def test_show_tells_the_run_with_its_firings_in_place(command, tmp_path):
    path = saved(tmp_path / "a.cassette.yaml")
    status, output, _ = command("show", path)
    assert status == 0
    assert output.splitlines() == [
        "3 turns, answered by scripted",
        "     goal: Press Pay",
        "       url: http://127.0.0.1:<<port1>>/",
        "  1  observe → /",
        '  2  click "Pay"',
        "     guard: action_loop nudge",
        "  3  finish completed: Paid",
        "     end: completed",
    ]
    assert '| text "Total: $38.00"' in command("show", path, "--pages")[1]


def test_tokens_are_not_behaviour(command, tmp_path):
    old, new = saved(tmp_path / "old.yaml"), saved(tmp_path / "new.yaml", tokens=999)
    assert command("diff", old, new) == (0, "No change in behaviour.\n", "")


def test_diff_tells_a_change_once(command, tmp_path):
    old, new = saved(tmp_path / "old.yaml"), saved(tmp_path / "new.yaml", text="Total: $42.00")
    status, output, _ = command("diff", old, new)
    assert status == 1
    assert output.splitlines()[2:4] == [
        '      - text "Total: $38.00"',
        '      + text "Total: $42.00"',
    ]


def test_diff_against_a_revision(command, tmp_path):
    paths = {name: tmp_path / "t" / f"{name}[chromium].cassette.yaml" for name in "abcd"}
    for name in "abc":
        saved(paths[name])
    git("init")
    git("add", ".")
    git("commit", "-m", "Record")
    assert command("diff")[0] == 0
    saved(paths["a"], button="Buy")
    paths["b"].unlink()
    saved(paths["d"])

    status, output, _ = command("diff")

    assert status == 1
    named = [line.removeprefix(f"t{os.sep}") for line in output.splitlines() if line[:1] == "t"]
    assert named == [paths["a"].name, f"{paths['b'].name} (deleted)", f"{paths['d'].name} (new)"]
    assert '- turn 2: click "Pay"\n+ turn 2: click "Buy"' in output
    git("commit", "-am", "Again")
    assert command("diff", paths["a"])[0] == 0
    assert 'click "Buy"' in command("diff", "--rev", "HEAD~", paths["a"])[1]
    assert "no revision '--output=x'" in command("diff", "--rev=--output=x")[2]
    assert "There is no nowhere" in command("diff", "nowhere")[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["show", "missing.yaml"], "Cannot read missing.yaml"),
        (["export", "other.yaml"], "other.yaml, line 1: this is not a cassette"),
        (["diff"], "is in no git repository"),
        (["serve", "shpo"], "Did you mean 'shop'?"),
        (["serve", "shop", "banner"], "A switch looks like"),
        (["serve", "shop", "--port", "70000"], "--port must be"),
    ],
)
def test_bad_input_is_named(command, tmp_path, arguments, message):
    (tmp_path / "other.yaml").write_text("a: 1\n", encoding="utf-8")
    status, output, errors = command(*arguments)
    assert (status, output) == (2, "")
    assert message in errors


def test_page_text_stays_text_on_a_terminal_that_is_not_utf8(tmp_path):
    old, new = saved(tmp_path / "a.yaml"), saved(tmp_path / "b.yaml", button=HOSTILE)
    for arguments in (["show", new, "--pages"], ["diff", old, new]):
        environment = os.environ | {"PYTHONIOENCODING": "ascii"}
        done = subprocess.run([*TASKV3, *arguments], capture_output=True, env=environment)
        assert (b"onerror" in done.stdout, done.stderr) == (True, b"")
        assert b"\x1b" not in done.stdout


def test_serve():
    arguments = [*TASKV3, "serve", "shop", "change=banner"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            with urlopen(server.stdout.readline().split()[3]) as response:
                assert b"Open all summer" in response.read()
        finally:
            server.terminate()


def test_a_planners_answers_are_told_between_its_blocks(command):
    folder = Path(__file__).parents[2] / "sample_sites/portal/__taskv3__/test_workflows"
    [path] = folder.glob("test_cruise_goes_on_past_one_bad_item*.yaml")
    lines = [line.strip() for line in command("show", path)[1].splitlines()]
    plan = lines.index("asked: plan")
    assert lines[plan - 1].startswith("planner: observe")
    assert "task_type: loop" in lines[plan : plan + 5]
    assert not [line for line in lines if line.endswith("not run")]
