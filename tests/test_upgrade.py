"""`--taskv3-upgrade` on the files that releases wrote. Never record those again."""

import shutil
import subprocess
from pathlib import Path

from pytest_taskv3.cassette import files
from pytest_taskv3.cli.main import main

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = FIXTURES / "released"
NO_SCRIPTS = """
from pytest_taskv3 import FunctionModel, ScriptedModel

def asked(self, request):
    raise AssertionError("An upgrade must not ask the test's model.")

ScriptedModel.complete = FunctionModel.complete = asked
"""
MISSING = 'await fetch("/missing"'
WARN = "document.querySelector('p').textContent = 'No reminders'"
CHANGES = {
    "task": ("test_healed", "test_released.py", '"Open the shelf", url', '"Open a shelf", url'),
    "body": ("test_run", "site/index.html", 'name="weeks"', 'name="days"'),
    "request": ("test_run", "site/index.html", MISSING, f'await fetch("/ad"); {MISSING}'),
    "lost": ("test_healed", "site/shelf.html", "<p>Emma has 3 copies.</p>", ""),
    "changed": ("test_judged", "site/shelf.html", "3 copies", "4 copies"),
    "gained": ("test_healed", "site/shelf.html", "</p>", "</p><button>Lend</button>"),
    "between": ("test_healed", "site/index.html", "Borrow a book", "Borrow a film"),
    "result": ("test_run", "site/index.html", '"remind"', '"remind" onclick="return false"'),
    "state": ("test_run", "site/index.html", '"button" disabled', '"button"'),
    "message": ("test_run", "site/index.html", '"remind"', f'"remind" onclick="{WARN}"'),
    "no_id": ("test_run", "site/index.html", "L-${loan}", "${undefined}"),
    "output": ("test_judged", "__taskv3__/*/test_judged*.md", "\n3\n", "\n4\n"),
}
SAID = {
    "task": '+ goal: "Open a shelf"',
    "body": 'days="2"',
    "request": "/ad",
    "lost": "- Emma has 3 copies.",
    "changed": "+ Emma has 4 copies.",
    "gained": '+ button "Lend"',
    "between": '+ heading "Borrow a film"',
    "result": "- ok click",
    "state": '+ ref=7 button "Buy"',
    "message": "+ No reminders",
    "no_id": "- Loan <<value1>>",
    "output": "--taskv3-upgrade --snapshot-update",
}


def install(project, *sources):
    (project.path / "conftest.py").write_text(NO_SCRIPTS, encoding="utf-8")
    for source in sources:
        shutil.copytree(source, project.path, dirs_exist_ok=True)


def stored(folder):
    return {path: path.read_bytes() for path in folder.glob("**/__taskv3__/*/*")}


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def cassette_of(project, test):
    return files.from_text(project.text(f"{test}[[]*.yaml"), test)


def git(*arguments):
    author = ["-c", "user.name=Ada", "-c", "user.email=ada@example.test"]
    subprocess.run(["git", *author, *arguments], check=True, capture_output=True)


def test_release_0_1_must_be_upgraded_which_needs_no_model(project, capsys):
    install(project, RELEASED / "0.1", FIXTURES / "credentials_0.1")
    released = project.files()
    git("init")
    git("add", "__taskv3__")
    git("commit", "-m", "Record")

    failures = project.run("--taskv3").failures
    assert len(failures) == 7
    for failure in failures.values():
        assert failure.endswith("pytest --taskv3-upgrade") and "record" not in failure
    for command in ("show", "export"):
        assert main([command, str(next(project.path.glob("__taskv3__/*/*.yaml")))]) == 2
        assert "pytest --taskv3-upgrade" in capsys.readouterr().err
    assert project.files() == released

    project.run("--taskv3-upgrade").assert_outcomes(passed=7)
    upgraded = project.files()
    assert upgraded.keys() == released.keys()
    assert b"zebra" in released["test_it[chromium].md"]
    assert b"zebra" not in b"".join(upgraded.values())
    run = cassette_of(project, "test_run")
    assert run.takes_images and run.answered_by == ["scripted"]
    assert (run.turns[0].failure.kind, run.turns[0].failure.retry_after) == ("transient", 0)
    assert (run.turns[1].say, run.turns[1].usage.input_tokens) == ("I will look first.", 1592)
    healed = cassette_of(project, "test_healed")
    assert [turn.healed for turn in healed.turns] == [False, True, True]
    capsys.readouterr()
    assert main(["diff", "--rev", "HEAD"]) == 0
    assert capsys.readouterr().out.count("(upgraded)") == 7

    project.run("--taskv3").assert_outcomes(passed=7)
    project.run("--taskv3-upgrade").assert_outcomes(passed=7)
    assert project.files() == upgraded


def test_refs_and_the_models_own_data_are_carried_over(project):
    install(project, RELEASED / "0.1")
    (path,) = project.path.glob("__taskv3__/*/test_healed*.yaml")
    replace_in(path, "answered_by: scripted", "answered_by: small\noptional_parameters: [seed]")
    replace_in(path, "ref=1 link", "ref=41 link")
    replace_in(
        path,
        "  - click: {selector: ref=1}\n",
        "  - click: {selector: ref=41}\n  by: large\n  echo: {a: 1}\n  call_echoes: [{b: 2}]\n",
    )
    project.run("--taskv3-upgrade", "-k", "healed").assert_outcomes(passed=1)
    cassette = cassette_of(project, "test_healed")
    turn = cassette.turns[1]
    assert (cassette.answered_by, cassette.optional_parameters) == (["small", "large"], ("seed",))
    assert (turn.echo, turn.calls[0].echo) == ({"a": 1}, {"b": 2})
    assert turn.calls[0].args == {"selector": 'link "Shelf"'}


def test_an_upgrade_refuses_a_changed_site_and_leaves_the_old_files(project):
    install(project)
    tests = []
    for case, (test, pattern, old, new) in CHANGES.items():
        folder = shutil.copytree(RELEASED / "0.1", project.path / case)
        replace_in(next(folder.glob(pattern)), old, new)
        tests.append(f"{case}/test_released.py::{test}")
    folder = shutil.copytree(RELEASED / "0.2", project.path / "later")
    replace_in(folder / "site" / "index.html", "Borrow a book", "Borrow a film")
    released = stored(project.path)

    arguments = ["--import-mode=importlib", "--tb=short", "later/test_released.py::test_run"]
    result = project.run("--taskv3-upgrade", *tests, *arguments)

    result.assert_outcomes(failed=len(CHANGES) + 1)
    assert stored(project.path) == released
    *refusals, later = result.stdout.str().split("\n___")[1:]
    for case, refusal in zip(CHANGES, refusals, strict=True):
        assert SAID[case] in refusal, refusal
        assert case == "output" or "--taskv3-rerecord" in refusal
    assert "Borrow a film" in later


def test_release_0_2_upgrades_and_only_pruning_deletes_its_shared_parts(project):
    install(project, RELEASED / "0.2")
    project.run("--taskv3-upgrade").assert_outcomes(passed=5)
    upgraded = project.files()
    parts = {path.name for path in (RELEASED / "0.2/__taskv3__/_shared").iterdir()}
    assert parts and parts < upgraded.keys()
    assert not any(files.read(path).is_migrated for path in project.path.glob("*/*/*.yaml"))
    for flag in ("--taskv3", "--taskv3-heal", "--taskv3-upgrade"):
        project.run(flag).assert_outcomes(passed=5)
        assert project.files() == upgraded

    project.run("--taskv3", "--taskv3-prune").assert_outcomes(passed=5)
    assert project.files() == {name: upgraded[name] for name in upgraded.keys() - parts}
    assert not (project.path / "__taskv3__" / "_shared").exists()
