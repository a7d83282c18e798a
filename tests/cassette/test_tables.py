import difflib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.cassette import files, packing, storage
from pytest_taskv3.page.element import quote
from tests.cassette.samples import page, visiting
from tests.replay.test_format import as_editors_save

PARTS = [(f"{kind} M{n}", f"{n}.50") for kind in ("Bolt", "Nut", "Washer") for n in range(4)]


def listing(parts, query=""):
    rows = (
        line
        for name, price in parts
        for line in (
            f'checkbox "Select" within={quote(name)}',
            f"link {quote(name)} href={quote(f'/depot/parts/{name}/change/{query}')}",
            f"text {quote(f'In the depot | {price}')}",
        )
    )
    return page(f"/parts{query}", ['heading "Parts"', *rows, 'button "Add"'])


def changed_lines(old, new):
    texts = (files.to_text(visiting(listing(parts))).split("\n") for parts in (old, new))
    return [line[0] + line[1:].strip() for line in difflib.ndiff(*texts) if line[0] in "+-"]


def test_a_new_row_or_price_is_one_line():
    assert changed_lines(PARTS, [*PARTS, ("Hinge", "4.20")]) == ["+| Hinge | 4.20 |"]
    dearer = [("Bolt M0", "0.75"), *PARTS[1:]]
    assert changed_lines(PARTS, dearer) == ["-| Bolt M0 | 0.50 |", "+| Bolt M0 | 0.75 |"]


def test_a_filtered_list_is_written_as_its_own_rows():
    text = files.to_text(visiting(listing(PARTS), listing(PARTS[1::2], "?odd=1")))
    assert [text.count(f"| {name} |") for name, _ in PARTS[:4]] == [1, 2, 1, 2]


cells = st.lists(st.sampled_from(["a", "b", " ", "|", " | ", "{1}", '"', "\\", "* ", "<<a1>>"]))
cells = cells.map("".join) | st.sampled_from([name for name, _ in PARTS])


@given(st.lists(st.tuples(cells, cells), max_size=5), st.integers(0, len(PARTS)))
@settings(max_examples=120, derandomize=True, deadline=None, database=None)
def test_rows_that_look_like_the_notation_load_back_equal(odd, at):
    parts = [*PARTS[:at], *odd, *PARTS[at:]]
    original = visiting(listing(parts), listing(parts[::2], "?even=1"))
    for saved in as_editors_save(files.to_text(original)):
        assert files.from_text(saved, "c") == original


@pytest.mark.parametrize("is_shared", [False, True])
@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("| Nut M1 | 1.50 |", "| Nut M1 |", "a cell for each"),
        ("| Nut M1 | 1.50 |", "| Nut M1 | 1.50", "a cell for each"),
        ("| Nut M1 | 1.50 |", '| Nut "M1 | 1.50 |', "not a line of a page"),
        ('button "Add"', '* button "{1}"', "need rows"),
    ],
)
def test_a_damaged_table_is_refused_by_file_and_line(tmp_path, is_shared, old, new, problem):
    root = tmp_path / "__taskv3__"
    paths = [root / "test_a" / f"{name}.cassette.yaml" for name in "ab"[: 1 + is_shared]]
    storage.save(dict.fromkeys(paths, visiting(listing(PARTS))), {})
    packing.pack_in_place(root)
    assert storage.load(paths[0]) == visiting(listing(PARTS))
    (path,) = root.glob("_shared/*") if is_shared else paths
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new), encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(Taskv3Error, match=f"{path.name}, line {line}: .*{problem}"):
        storage.load(paths[0])


def test_a_small_file_cannot_unfold_into_a_huge_page():
    table = "\n    ".join([f'* text "{"x" * 20_000}{{1}}"', *["| a |"] * 5000])
    text = files.to_text(visiting(listing([]))).replace('button "Add"', table)
    with pytest.raises(Taskv3Error, match="over 50 MB"):
        files.from_text(text, "c")
