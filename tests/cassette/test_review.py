"""The review commands, on results that are made up, with no browser."""

import json
import shutil
import subprocess

import pytest

from pytest_taskv3.cassette import files
from pytest_taskv3.cli.main import main
from pytest_taskv3.page.changes import ShownChange
from pytest_taskv3.replay.listing import signed
from pytest_taskv3.review import results, saved
from pytest_taskv3.review.commits import commits_of
from pytest_taskv3.review.saved import SavedResult, SavedRun, SavedSnapshot
from tests.cassette.samples import page, replayed, visiting

TESTS = [f"test_shop.py::test_{number}" for number in range(4)]
LINK = ShownChange("added", "", 'link "Blog"').id
FOOTER = ShownChange("text", 'text "Version 1"', 'text "Version 2"').id
ALERT = ShownChange("message", "", 'alert "Payment failed"').id


def run_of(number, *, link=False, footer=False, alert=False):
    def site(name, *content):
        menu = ['link "Home"', 'link "Go"', *['link "Blog"'] * link]
        return page(f"/{name}", [*menu, *content, f'text "Version {1 + footer}"'])

    last = [f'heading "Page {number}"', *['alert "Payment failed"'] * alert]
    return visiting(site(f"first{number}", f'button "Start {number}"'), site("last", *last))


class Shop:
    """Four tests that met a new link. Two also met a new footer, and the first an alert."""

    def __init__(self, root, capsys):
        self.root, self._capsys = root, capsys
        self.results = root / results.FOLDER
        (root / "test_shop.py").touch()
        for number, test in enumerate(TESTS):
            old = run_of(number)
            new = run_of(number, link=True, footer=number < 2, alert=number == 0)
            files.save({self.cassette(number): old}, {self.snapshot(number): "old\n"})
            stem = f"__taskv3__/test_shop/test_{number}"
            changes = replayed(old, new)
            runs = [SavedRun.of(stem + files.SUFFIX, self.cassette(number), old, changes)]
            self.save(test, "", runs, [SavedSnapshot(path=stem + ".md", old="old\n", new="new\n")])
        self.save("test_shop.py::test_pay", "No Pay.", [], [])

    def save(self, test, broken, runs, snapshots):
        parts = {"broken": broken, "runs": runs, "snapshots": snapshots, "commits": []}
        saved.write(self.results, SavedResult(test=test, module="test_shop.py", **parts))

    def cassette(self, number):
        return self.root / "__taskv3__" / "test_shop" / f"test_{number}{files.SUFFIX}"

    def snapshot(self, number):
        return self.cassette(number).with_name(f"test_{number}.md")

    def taskv3(self, *arguments, status=0):
        assert main(arguments) == status
        captured = self._capsys.readouterr()
        return captured.out + captured.err

    def open_ids(self):
        return [change["id"] for change in json.loads(self.taskv3("review", "--json"))["changes"]]

    def bytes(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def tamper(self, change):
        path = results.file_of(self.results, TESTS[3])
        data = json.loads(path.read_text(encoding="utf-8"))
        path.write_text(change(data) or json.dumps(data), encoding="utf-8")


@pytest.fixture
def shop(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    root = tmp_path / "project"
    root.mkdir()
    monkeypatch.chdir(root)
    return Shop(root, capsys)


def test_review_lists_each_change_once_with_its_tests(shop):
    data = json.loads(shop.taskv3("review", "--json"))
    assert data["broken"] == [{"test": "test_shop.py::test_pay", "reason": "No Pay."}]
    assert [(one["id"], one["kind"], one["tests"]) for one in data["changes"]] == [
        (ALERT, "message", TESTS[:1]),
        (FOOTER, "text", TESTS[:2]),
        (LINK, "added", TESTS),
    ]
    assert list(data["changes"][0]) == ["id", "kind", "where", "before", "after", "tests"]
    text = shop.taskv3("review")
    assert text.count('+ link "Blog"') == 1
    assert text.splitlines()[-3:] == [
        f"If the text and added changes are meant: taskv3 accept {FOOTER} {LINK}",
        f"If the message change is meant: taskv3 accept {ALERT}",
        f"If the version number changes with each release: taskv3 ignore {FOOTER}",
    ]


def test_a_site_wide_change_is_one_line_in_each_cassette(shop):
    before = shop.bytes()
    shop.taskv3("accept", LINK)
    changed = {path.name for path, content in shop.bytes().items() if before.get(path) != content}
    # The tests that have another change keep their snapshots.
    assert changed == {"test_2.md", "test_3.md", *(shop.cassette(n).name for n in range(4))}
    for path in map(shop.cassette, range(4)):
        assert path.read_bytes().replace(b'      link "Blog"\n', b"", 1) == before[path]
    assert files.read(shop.cassette(0)) == run_of(0, link=True)
    assert shop.open_ids() == [ALERT, FOOTER]


def test_changes_are_accepted_one_after_another_and_all_leaves_a_message(shop):
    shop.taskv3("accept", "--kind", "text,moved")
    assert files.read(shop.cassette(1)) == run_of(1, footer=True)
    assert ALERT in shop.taskv3("accept", "--all").partition("Still to decide")[2]
    assert shop.snapshot(0).read_text(encoding="utf-8") == "old\n"
    shop.taskv3("accept", ALERT)
    assert files.read(shop.cassette(0)) == run_of(0, link=True, footer=True, alert=True)
    assert shop.snapshot(0).read_text(encoding="utf-8") == "new\n"
    assert shop.open_ids() == []
    assert "nothing to accept" in shop.taskv3("accept", ALERT)


def test_an_ignored_change_becomes_a_rule_and_is_listed_no_more(shop):
    shop.taskv3("ignore", FOOTER)
    assert "Version" in (shop.root / "__taskv3__" / "noise.yaml").read_text(encoding="utf-8")
    assert shop.open_ids() == [ALERT, LINK]
    shop.taskv3("accept", "--all")
    assert files.read(shop.cassette(1)) == run_of(1, link=True)


def test_a_change_that_no_pattern_covers_is_ignored_as_a_whole(shop):
    shop.taskv3("ignore", ALERT, LINK)
    assert shop.open_ids() == [FOOTER]


def test_only_the_last_runs_changes_are_listed_and_taken_by_all(shop):
    last = results.file_of(shop.results, TESTS[3])
    text = last.read_text(encoding="utf-8")
    results.mark_as_earlier(shop.results)
    results.drop(shop.results, TESTS[3])
    last.write_text(text, encoding="utf-8")
    assert shop.open_ids() == [LINK]
    assert "earlier run found changes in 3 other tests" in shop.taskv3("accept", "--all", LINK)
    assert files.read(shop.cassette(3)) == run_of(3, link=True)
    assert files.read(shop.cassette(1)) == run_of(1)
    shop.taskv3("accept", FOOTER)
    assert files.read(shop.cassette(1)) == run_of(1, footer=True)


def test_results_hold_only_for_their_commit_or_the_branch_that_ci_merged(shop):
    def git(*words):
        who = ["-c", "user.name=a", "-c", "user.email=a@example.test"]
        subprocess.run(["git", *who, *words], check=True, capture_output=True)

    git("init", "-b", "main")
    git("commit", "--allow-empty", "-m", "base")
    git("checkout", "-b", "feature")
    git("commit", "--allow-empty", "-m", "feature")
    git("checkout", "--detach", "main")
    git("merge", "--no-ff", "--no-edit", "feature")
    shop.tamper(lambda data: data.update(commits=commits_of(shop.root)))
    git("checkout", "main")
    for choice in ("--all", LINK):
        assert "test_3: its results are of commit" in shop.taskv3("accept", choice, status=2)
    assert files.read(shop.cassette(3)) == run_of(3)
    git("checkout", "feature")
    shop.taskv3("accept", "--all")
    assert files.read(shop.cassette(3)) == run_of(3, link=True)


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["accept"], "Name the changes"),
        (["accept", LINK, "0badf00d"], "no change '0badf00d'"),
        (["accept", "--kind", "aded"], "Did you mean 'added'"),
        (["accept", "--kind", "added,request"], "accept it by its id"),
        (["ignore", "0badf00d"], "no change '0badf00d'"),
        (["accept", "--all", "--results", "nowhere"], "no folder nowhere"),
    ],
)
def test_a_slip_changes_nothing(shop, arguments, problem):
    before = shop.bytes()
    assert problem in shop.taskv3(*arguments, status=2)
    assert shop.bytes() == before


@pytest.mark.parametrize("newer", ["cassette", "snapshot"])
def test_results_older_than_their_files_are_refused(shop, newer):
    if newer == "cassette":
        files.save({shop.cassette(2): run_of(7)}, {})
    else:
        shop.snapshot(2).write_text("edited\n", encoding="utf-8")
    before = shop.bytes()
    assert "test_2: its results are older" in shop.taskv3("accept", "--all", status=2)
    assert shop.bytes() == before
    assert TESTS[2] in shop.taskv3("review").partition("changes:")[0]


def test_results_travel_as_an_artifact_to_a_checkout_with_crlf(shop, tmp_path):
    artifact = shutil.move(shop.results, tmp_path / "artifact")
    for path in shop.root.glob("__taskv3__/*/*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    shop.taskv3("accept", "--all", "--results", str(artifact))
    assert files.read(shop.cassette(3)) == run_of(3, link=True)


def test_the_commands_work_from_a_folder_below(shop, monkeypatch):
    monkeypatch.chdir(shop.root / "__taskv3__")
    assert shop.open_ids() == [ALERT, FOOTER, LINK]


@pytest.mark.parametrize(
    "path",
    [
        "README.md",
        "../__taskv3__/test_shop/test_3.md",
        "__taskv3__/test_shop/../../README.md",
        "__taskv3__/test_shop/..\\..\\README.md",
        "__taskv3__/test_shop/conftest.py",
        "__taskv3__/other/test_3.md",
        "__taskv3__/test_shop/linked.md",
        "__taskv3__/test_shop/a\0.md",
        "{root}/__taskv3__/test_shop/test_3.md",
    ],
)
def test_results_can_name_nothing_but_their_own_snapshots(shop, path):
    (shop.root / "README.md").write_text("old\n", encoding="utf-8")
    shop.snapshot(3).with_name("linked.md").symlink_to(shop.root / "README.md")
    shop.tamper(lambda data: data["snapshots"][0].update(path=path.format(root=shop.root)))
    before = shop.bytes()
    assert "Nothing was changed" in shop.taskv3("accept", "--all", status=2)
    assert shop.bytes() == before


def test_review_shows_just_what_reaches_a_cassette(shop):
    shop.tamper(lambda data: json.dumps(data).replace("Blog", "Admin"))
    assert '+ link "Admin"' in shop.taskv3("review")
    shop.taskv3("accept", LINK)
    assert files.read(shop.cassette(3)) == run_of(3)


def edit_in(data):
    return data["runs"][0]["steps"][0]["edits"][0]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda data: json.dumps(data)[:200], "cut short"),
        (lambda data: "[]", "expected a mapping"),
        (lambda data: data.update(taskv3_result=1), "another release"),
        (lambda data: data["runs"][0].update(cassette=1), "runs.0.cassette: expected text"),
        (lambda data: data["runs"][0].update(cassette="{}"), "not a cassette"),
        (lambda data: edit_in(data).update(at=99), "do not fit its cassette"),
        (lambda data: edit_in(data).update(removes=True), "do not fit its cassette"),
        (lambda data: edit_in(data).update(part="effects"), "do not fit its cassette"),
    ],
)
def test_a_damaged_result_is_named(shop, change, problem):
    shop.tamper(change)
    text = shop.taskv3("review", status=2)
    assert problem in text
    assert results.file_of(shop.results, TESTS[3]).name in text


def test_a_full_disk_leaves_the_suite_wholly_old(shop, monkeypatch):
    before, room = shop.bytes(), iter([True, True, False])

    def fsync(descriptor):
        if not next(room):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fsync)
    assert "No space left" in shop.taskv3("accept", "--all", status=2)
    assert shop.bytes() == before


@pytest.mark.parametrize(
    ("typed", "status", "left"),
    [
        (["s", "what?", "i", "a"], 0, [ALERT]),
        (["", "a", "q"], 0, [ALERT, LINK]),
        (["a", KeyboardInterrupt], 130, [ALERT, FOOTER, LINK]),
    ],
)
def test_on_a_terminal_review_steps_through_the_changes(shop, monkeypatch, typed, status, left):
    answers = iter(typed)

    def answer(prompt):
        if (text := next(answers)) is KeyboardInterrupt:
            raise text
        return text

    monkeypatch.setattr("builtins.input", answer)
    for stream in ("stdin", "stdout"):
        monkeypatch.setattr(f"sys.{stream}.isatty", lambda: True, raising=False)
    shop.taskv3("review", status=status)
    assert shop.open_ids() == left


def test_a_long_line_is_cut_to_where_it_differs_and_stays_text():
    start = "word " * 900
    lines = signed(ShownChange("text", f"{start}old\x1b[2J", f"{start}new"), 160)
    assert [line.rpartition(" ")[2] for line in lines] == ["old\\x1b[2J", "new"]
