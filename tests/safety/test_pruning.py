"""Snapshots need no browser, and are pruned by the same rule as cassettes."""

import pytest

STOPPING = """
import os, pytest

def test_a(taskv3_snapshot, request):
    if os.environ.get("STOP") == "plugin":
        request.session.shouldfail = "out of time"
    assert 1 == taskv3_snapshot

def test_b(taskv3_snapshot):
    if os.environ.get("STOP") == "exit":
        pytest.exit("the site is down", returncode=0)
    assert 2 == taskv3_snapshot
"""


def place(pytester, *names):
    for name in names:
        path = pytester.path / "__taskv3__" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()


def files(pytester):
    root = pytester.path / "__taskv3__"
    return {path.relative_to(root).as_posix() for path in root.rglob("*.*")}


@pytest.mark.parametrize("stop", ["plugin", "exit"])
def test_a_run_that_was_stopped_prunes_nothing(project, pytester, stop):
    project.write(STOPPING)
    place(pytester, "test_it/test_b.md", "test_it/login.cassette.yaml")
    result = project.run("--taskv3-prune", "--snapshot-update", STOP=stop)
    result.stdout.fnmatch_lines(["*nothing was pruned*"])
    assert files(pytester) > {"test_it/test_b.md", "test_it/login.cassette.yaml"}


def test_only_what_is_proven_to_have_no_owner_goes(project, pytester):
    project.write("""
        import pytest

        @pytest.mark.parametrize("shop", [])
        def test_no_shops(shop): ...

        @pytest.mark.parametrize("case", ["kept"])
        def test_cases(case): ...

        @pytest.mark.skip
        def test_skipped(): ...

        if False:
            class TestElsewhere:
                def test_one(self): ...
    """)
    owned = {
        "test_it/test_no_shops[chromium-north].cassette.yaml",
        "test_it/test_no_shops[chromium-South]-0123abcd.md",
        "test_it/login.cassette.yaml",
        "test_it/login[admin].cassette.yaml",
        "test_it/TestElsewhere.test_one[chromium].cassette.yaml",
        "test_it/notes.md",
        "_shared/test_header.cassette.yaml",
    }
    orphans = ["test_it/test_cases[removed].md", "test_it/test_gone[chromium].cassette.yaml"]
    stuck = "test_it/test_stuck[chromium].md"
    place(pytester, *owned, *orphans, "test_deleted/test_a.md", f"{stuck}/inside")
    result = project.run("--taskv3-prune")
    assert (result.ret, files(pytester)) == (0, {*owned, stuck})
    result.stdout.fnmatch_lines(["taskv3: cannot delete *test_stuck*", "*deleted 3 orphan files:"])
