"""Renamed and moved tests. A stand-in for the agent asks for its files, so no browser is needed."""

import shlex

import pytest

from pytest_taskv3.cli.main import main

STAND_IN = """
import itertools, pytest
from pytest_taskv3.plugin.names import numbered

@pytest.fixture
def taskv3(_taskv3_desk):
    runs = itertools.count()

    def run(goal, cassette=None):
        path = _taskv3_desk.cassette_path(cassette)
        if not cassette:
            path = path.with_name(numbered(_taskv3_desk.stem, next(runs)) + ".cassette.yaml")
            _taskv3_desk.used.add(path)
        if _taskv3_desk.settings.mode == "record":
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(goal)
        assert path.read_text() == goal
    return run
"""
SHOP = """
import pytest

def test_one(taskv3, taskv3_snapshot):
    taskv3("Order tea")
    taskv3("Log in", cassette="login")
    taskv3("Pay for it")
    assert 1 == taskv3_snapshot
    assert 2 == taskv3_snapshot(name="total")

def test_two(taskv3):
    taskv3("Write a review")

class TestBasket:
    @pytest.mark.parametrize("tea", ["green", "Black", "a/b", "a:b", "x" * 200])
    def test_add(self, tea, taskv3):
        taskv3(f"Add {tea}")
"""
STAYS = 'def test_stays(taskv3): taskv3("Log in", cassette="login")'
SWAPPED = SHOP.replace("test_one", "test_two_b").replace("test_two(", "test_one_b(")


@pytest.fixture
def shop(project):
    (project.path / "conftest.py").write_text(STAND_IN)
    project.write(SHOP + STAYS, "old/test_shop")
    project.run("--taskv3-record").assert_outcomes(passed=8)
    return project


def stored(project):
    return {path: path.read_bytes() for path in project.path.glob("*/__taskv3__/*/*")}


@pytest.mark.parametrize(
    ("modules", "flags"),
    [
        ({"old/test_store": SHOP + STAYS}, ["-k", "test_two"]),
        ({"new/test_shop": SHOP + STAYS}, []),
        ({"old/test_shop": SWAPPED.replace("TestBasket", "TestCart") + STAYS}, ["-n2"]),
        ({"old/test_shop": STAYS, "new/test_other": SWAPPED.replace("_add", "_put")}, []),
    ],
    ids=["module", "folder", "tests and class", "split"],
)
def test_the_offered_command_makes_renamed_tests_pass(shop, modules, flags):
    recorded = stored(shop)
    (shop.path / "old/__taskv3__/noise.yaml").write_text("unordered: ['#tags']")
    (shop.path / "old/test_shop.py").unlink()
    for name, source in modules.items():
        shop.write(source, name)
    lines = shop.run("--taskv3-prune", *flags).outlines
    assert stored(shop) == recorded
    assert not any("orphan" in line for line in lines)
    (offer,) = [line for line in lines if "taskv3 move" in line]
    assert main(shlex.split(offer.partition(": taskv3 ")[2])) == 0
    result = shop.run("--taskv3")
    result.assert_outcomes(passed=8)
    result.stdout.no_fnmatch_line("*orphan*")
    assert all((path.parents[1] / "noise.yaml").exists() for path in stored(shop))


def test_a_run_of_one_folder_keeps_the_files_of_tests_that_moved_out_of_it(shop):
    recorded = stored(shop)
    shop.write(STAYS, "old/test_shop")
    shop.write(SHOP, "new/test_other")
    shop.run("--taskv3-prune", "old").assert_outcomes(passed=1)
    assert stored(shop) == recorded


@pytest.mark.parametrize(
    ("paths", "problem"),
    [
        ("__taskv3__/m/test_a", "in pairs"),
        ("__taskv3__/m/test_a __taskv3__/m/test_c __taskv3__/no __taskv3__/n", "no files at"),
        ("__taskv3__/m/test_a __taskv3__/m/test_b", "is taken"),
        ("__taskv3__/m elsewhere", "Name two folders"),
    ],
)
def test_a_wrong_move_moves_nothing(tmp_path, monkeypatch, capsys, paths, problem):
    monkeypatch.chdir(tmp_path)
    files = {tmp_path / "__taskv3__" / "m" / name for name in ("test_a.md", "test_b.md")}
    for file in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    assert main(["move", *paths.split()]) == 2
    assert problem in capsys.readouterr().err
    assert set(tmp_path.rglob("*.md")) == files
