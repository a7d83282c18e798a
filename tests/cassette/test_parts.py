import difflib
import random
import shutil
import subprocess

import pytest

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.cassette import packing, storage
from pytest_taskv3.report.revisions import Revision
from tests.cassette.samples import page, visiting

MENU = ("Home", "Teas", "Basket", "Help", "Contact")
TESTS = range(12)


def run_of(test, menu=MENU, footer=("Leaf and Pot v1.4",), top=(), price=5):
    """Test number `test` visits three pages of a site that has no landmarks."""

    def site(name):
        links = [
            f'link "{item}" href="/{item.lower()}?s=<<token{test % 3 + 1}>>"'
            + " current" * (item == name)
            for item in menu
        ]
        rows = [f'text "{name}, paragraph {n}, which says more than most"' for n in range(4)]
        rows[1:1] = [f'text "Assam £{price}"'] * (name == "Teas")
        above, below = ([f'text "{text}"' for text in texts] for texts in (top, footer))
        return page(f"/{name}", [*above, *links, f'heading "{name}"', *rows, *below])

    return visiting(site(MENU[test % 5]), site(MENU[test * 2 % 5]), site(f"Own{test}"))


class Suite:
    def __init__(self, folder):
        self.root = folder / "__taskv3__"
        self.expected = {}

    def path(self, test):
        return self.root / "test_shop" / f"test_{test}.cassette.yaml"

    def texts(self):
        files = (path for path in self.root.rglob("*") if path.is_file())
        return {path.name: path.read_text(encoding="utf-8") for path in files}

    def save(self, cassettes):
        """Saves and packs, as a session does. Gives the changed lines of each file."""
        before = self.texts()
        for test, cassette in cassettes.items():
            storage.save({self.path(test): cassette}, {})
            assert storage.load(self.path(test)) == cassette
        self.expected |= cassettes
        packing.pack_in_place(self.root)
        assert packing.pack(self.root) == {}
        assert {test: storage.load(self.path(test)) for test in self.expected} == self.expected
        after = self.texts()
        return {
            name: [line for line in difflib.ndiff(old, new) if line[0] in "+-"]
            for name in before | after
            for old, new in [(side.get(name, "").splitlines() for side in (before, after))]
            if old != new
        }

    def heal(self, tests=TESTS, **site):
        return self.save({test: run_of(test, **site) for test in tests})


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    suite = Suite(tmp_path_factory.mktemp("recorded"))
    suite.heal()
    return suite


@pytest.fixture
def suite(recorded, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    suite = Suite(tmp_path)
    shutil.copytree(recorded.root, suite.root)
    suite.expected = dict(recorded.expected)
    return suite


def test_what_tests_share_is_stored_once_under_a_plain_name(suite):
    texts = suite.texts()
    assert texts["footer.txt"] == 'text "Leaf and Pot v1.4"\nend\n'
    assert 'link "Help" href="/help?s=<<token#>>"' in texts["header.txt"]
    assert "".join(texts.values()).count("Teas, paragraph 2") == 1


@pytest.mark.parametrize(
    ("change", "file", "lines"),
    [
        ({"menu": ("Sale", *MENU)}, "header.txt", 1),
        ({"footer": ("Leaf and Pot v1.5",)}, "footer.txt", 2),
        ({"footer": ("Quite another line",)}, "footer.txt", 2),
        ({"footer": ("Leaf and Pot v1.4", "We use cookies", "Accept")}, "footer.txt", 2),
        ({"footer": ("Free delivery", "Leaf and Pot v1.4")}, "footer.txt", 1),
        ({"top": ("Closed on Monday",)}, "header.txt", 1),
        ({"price": 6}, "teas.txt", 2),
    ],
)
def test_a_shared_change_touches_its_part_and_no_cassette(suite, change, file, lines):
    changed = suite.heal(**change)
    assert {name: len(lines) for name, lines in changed.items()} == {file: lines}


def test_a_change_that_some_see_forks_the_part_and_the_fork_merges_again(suite):
    before = suite.texts()
    changed = suite.heal(range(6), footer=("Leaf and Pot v1.5",))
    assert set(changed) == {"footer-2.txt", *(suite.path(test).name for test in range(6))}
    suite.heal(range(6, 12), footer=("Leaf and Pot v1.5",))
    assert suite.texts() == before | {"footer.txt": 'text "Leaf and Pot v1.5"\nend\n'}


def test_one_skipped_test_does_not_make_the_others_change(suite):
    changed = suite.heal(range(11), top=("Closed on Monday",))
    assert set(changed) == {"header.txt", suite.path(11).name}


def test_a_new_test_uses_the_parts_and_changes_no_other_file(suite):
    assert set(suite.heal([12])) == {suite.path(12).name}
    assert "use header" in suite.texts()[suite.path(12).name]


def test_a_part_goes_with_its_last_user(suite):
    for test in TESTS:
        suite.path(test).unlink()
    packing.pack_in_place(suite.root)
    assert suite.texts() == {}


def test_nothing_is_packed_while_a_cassette_cannot_be_read(suite):
    suite.path(3).write_text("<<<<<<< HEAD\n", encoding="utf-8")
    with pytest.raises(Taskv3Error, match=r"test_3\.cassette\.yaml, line 1"):
        packing.pack(suite.root)


def test_a_cassette_from_one_branch_loads_with_a_part_from_another(suite):
    kept = suite.path(1).read_text(encoding="utf-8")
    assert '- heading "Teas"' in kept
    part = suite.root / "_shared" / "teas.txt"
    part.write_text(part.read_text("utf-8").replace('heading "Teas"', 'heading "Teas!"'), "utf-8")
    first, second, *_ = (e.checkpoint.page for e in storage.load(suite.path(1)).events[1:])
    assert "Teas!" in [element.name for element in first.elements]
    assert second == run_of(1).events[2].checkpoint.page


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (None, r"test_0\.cassette\.yaml, line \d+: the shared part .*footer\.txt is missing"),
        ('text "Leaf"\n', r"footer\.txt, line 1: the file is cut short"),
        ("", r"footer\.txt, line 1: the file is cut short"),
        ('text "a"\nLeaf\nend\n', r"footer\.txt, line 2: `Leaf` is not a line of a page"),
        ("use footer\nend\n", r"footer\.txt, line 1: .* uses itself"),
        ("use ../../secret\nend\n", r"footer\.txt, line 1: .* not a line of a page"),
        ('text "a"\n<<<<<<< HEAD\nend\n', r"footer\.txt, line 2: .*needs no model"),
    ],
)
def test_a_damaged_part_is_named_with_its_line(suite, text, problem):
    part = suite.root / "_shared" / "footer.txt"
    part.unlink() if text is None else part.write_text(text, encoding="utf-8")
    with pytest.raises(Taskv3Error, match=problem):
        storage.load(suite.path(0))


def test_files_as_a_windows_editor_saves_them_are_read_and_left_alone(suite):
    for path in suite.root.glob("*/*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert storage.load(suite.path(4)) == run_of(4)
    assert packing.pack(suite.root) == {}


def test_a_revision_is_read_with_its_own_parts(suite, tmp_path):
    identity = ["-c", "user.name=t", "-c", "user.email=t@example.test"]
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "base"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    suite.heal(footer=("Leaf and Pot v1.5",))
    revision = Revision("HEAD", tmp_path)
    assert revision.cassettes(suite.path(0).parent) == set(map(suite.path, TESTS))
    assert revision.load(suite.path(0)) == run_of(0)


@pytest.mark.parametrize("seed", range(5))
def test_any_history_of_changes_loads_back_equal_and_packs_once(tmp_path, monkeypatch, seed):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    chance, suite = random.Random(seed), Suite(tmp_path)

    def line():
        name = chance.choice(["|", f"<<id{chance.randrange(3)}>>", "<<id#>>", "A long line. " * 5])
        return f'text "{name}{chance.randrange(9)}"' + chance.choice(["", "", " current"])

    blocks = [[line() for _ in range(chance.randrange(1, 8))] for _ in range(8)]
    plans = [
        [[0, *chance.sample(range(2, 8), 2), 1] for _ in range(chance.randrange(1, 4))]
        for _ in range(8)
    ]
    for _ in range(6):
        tests = chance.sample(range(8), chance.choice([1, 4, 7, 8, 8]))
        suite.save(
            {
                test: visiting(*(page("/", [x for n in p for x in blocks[n]]) for p in plans[test]))
                for test in tests
            }
        )
        for block in chance.sample(blocks, 2):
            at = chance.randrange(len(block) + 1)
            block[at : at + chance.randrange(3)] = [line() for _ in range(chance.randrange(3))]
