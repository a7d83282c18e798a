"""Cassettes of release 0.1 heal, resume and upgrade. `test_promises.py` replays them untouched."""

import re
import shutil

import pytest

from tests.project import ROOT

BANNER = "<nav><a href=/>Sale</a>"


@pytest.fixture
def released(project):
    (project.path / "conftest.py").unlink()
    shutil.copytree(ROOT / "fixtures" / "released" / "0.1", project.path, dirs_exist_ok=True)
    return project


def edit(project, page, old, new):
    path = project.path / "site" / page
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_an_upgrade_converts_what_passes_and_leaves_the_rest(released):
    edit(released, "index.html", "Loan L-", "Lent L-")
    before = released.text("test_run*.yaml")
    released.run("--taskv3-upgrade").assert_outcomes(passed=5, failed=1)
    assert released.text("test_run*.yaml") == before

    edit(released, "index.html", "Lent L-", "Loan L-")
    released.run("--taskv3-upgrade").assert_outcomes(passed=6)
    cassettes = [text for name, text in released.files().items() if name.endswith(".yaml")]
    assert [text.startswith(b"taskv3_cassette: 2") for text in cassettes] == [True] * 6
    assert not any(re.search(rb"\b(ref|mark)=\d", text) for text in cassettes)

    edit(released, "shelf.html", "<h1>", "<script>console.error('Mice')</script><h1>")
    result = released.run("--taskv3", "-k", "test_run or test_healed")
    assert list(result.failures) == ["test_healed"]
    assert "Mice" in result.failures["test_healed"]


def test_it_heals_and_resumes_in_its_own_format(released):
    only = ("-k", "test_healed")
    edit(released, "index.html", "<nav>", BANNER)
    assert '+ link "Sale"' in released.run("--taskv3", *only).failures["test_healed"]
    released.run("--taskv3-heal", *only).assert_outcomes(passed=1)
    assert 'ref=1 link "Sale"' in released.text("test_healed*.yaml")

    edit(released, "shelf.html", "<h1>Shelf", "<h1>Rack")
    released.run("--taskv3-record", *only).assert_outcomes(passed=1)
    resumed = released.text("test_healed*.yaml")
    assert resumed.startswith("taskv3_cassette: 1\nobservation_format: 1")
    assert 'heading "Rack"' in resumed
