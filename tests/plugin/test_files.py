import re

from tests.plugin.scripts import ORDER_TEST

LOOK = """
import os
import pytest
from pytest_taskv3 import ScriptedModel, step

@pytest.fixture
def look(taskv3, url):
    def look(reason="Seen", **options):
        model = ScriptedModel([step.finish("completed", reason)])
        return taskv3.run("Look", url=url, model=model, **options)
    return look
"""


def test_names_are_safe_and_unique_and_workers_share_a_named_cassette(project):
    project.write(f"""{LOOK}
@pytest.mark.parametrize("case", ["a/b", "ab", "AB", "a:b", "ü", "x" * 200, "x" * 201])
def test_id(case, look, taskv3_snapshot):
    assert look(case) == taskv3_snapshot

class TestOne:
    def test_twice(self, look, taskv3_snapshot):
        assert look("first") == taskv3_snapshot
        second = look("second")
        assert second.reason == "second"
        assert second.guard_firings == taskv3_snapshot(name="firings")

class TestTwo:
    def test_twice(self, look):
        assert look("other").reason == "other"

@pytest.mark.parametrize("user", [1, 2, 3])
def test_shared(user, look):
    look(cassette="login")
""")
    project.run("--taskv3-record", "-n", "2").assert_outcomes(passed=12)
    files = project.files()
    assert len({name.lower() for name in files if not name.endswith(".txt")}) == 7 * 2 + 4 + 1 + 1
    assert all(re.fullmatch(r"[\w.,=+@~\[\]()-]{1,120}", name, re.ASCII) for name in files)
    assert "login.cassette.yaml" in files
    result = project.run("--taskv3-prune", "-n", "2")
    result.assert_outcomes(passed=12)
    assert project.files() == files


def test_only_a_full_run_prunes_and_no_unfinished_test_loses_a_file(project):
    source = f"""{LOOK}
@pytest.mark.parametrize("case", ["skips", "fails", "dies", "kept", "removed"])
def test_it(case, change, look, taskv3_snapshot):
    if change == "skips":
        pytest.skip()
    assert change != "fails"
    assert look("new" if change == "dies" else "old") == taskv3_snapshot
    if change == "dies" and os.environ.get("KILL"):
        os._exit(9)
"""
    project.write(source)
    project.write(LOOK + "def test_gone(look): look()", name="test_gone")
    project.run("--taskv3-record").assert_outcomes(passed=6)
    other_browser = project.path / "__taskv3__" / "test_it" / "test_it[firefox-kept].cassette.yaml"
    other_browser.write_text("", encoding="utf-8")
    recorded = project.files()
    project.write(source.replace(', "removed"', ""))
    (project.path / "test_gone.py").unlink()

    killed = project.run("--taskv3-rerecord", "--snapshot-update", CHANGED="1", KILL="1")
    assert killed.ret == 9
    result = project.run("--taskv3-prune", "--snapshot-update", "-k", "kept")
    result.stdout.fnmatch_lines(["*nothing was pruned*"])
    assert project.files() == recorded

    result = project.run("--taskv3-prune", "--snapshot-update", CHANGED="1")
    result.assert_outcomes(passed=2, skipped=1, failed=1)
    result.stdout.fnmatch_lines(["*deleted 3 orphan files*"])
    kept = {name: data for name, data in recorded.items() if not re.search("removed|gone", name)}
    assert project.files() == kept


def test_a_test_that_fails_late_writes_nothing_and_shows_the_run(project):
    project.write("""
        import pytest

        @pytest.fixture
        def bad_teardown():
            yield
            raise RuntimeError

        def test_teardown(bad_teardown, order, taskv3_snapshot):
            assert order() == taskv3_snapshot

        def test_assertion(order, taskv3_snapshot):
            outcome = order()
            assert outcome == taskv3_snapshot
            assert outcome.status == "failed"
    """)
    failure = project.run("--taskv3-record").failures["test_assertion"]
    assert "completed after 3 turns: Ordered" in failure
    assert 'click "Order"' in failure
    assert len(failure.splitlines()) < 35
    assert project.files() == {}
    assert len(list(project.path.glob(".pytest_cache/d/taskv3/failed-*.yaml"))) == 2


def test_files_replay_after_a_windows_checkout_in_an_ascii_locale(project):
    project.write(ORDER_TEST)
    project.run("--taskv3-record").assert_outcomes(passed=1)
    for path in project.path.glob("__taskv3__/*/*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    checked_out = project.files()
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    project.run("--taskv3-record", **ascii_only).assert_outcomes(passed=1)
    assert project.files() == checked_out
