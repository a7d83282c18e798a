import difflib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.cassette import files, hunks
from tests.cassette.samples import everything, page, texts, values, visiting

seeded = settings(max_examples=120, derandomize=True, deadline=None, database=None)


def as_editors_save(text):
    trimmed = "".join(line.rstrip(" \t") + "\n" for line in text.split("\n")[:-1])
    return [text, text.replace("\n", "\r\n"), trimmed, text.rstrip("\n")]


@given(texts, values)
@seeded
def test_whatever_is_saved_loads_back_equal(text, value):
    original = everything(text, value)
    for saved in as_editors_save(files.to_text(original)):
        assert files.from_text(saved, "c") == original


def test_half_an_emoji_loads_back_equal():
    original = everything("a\ud83d", {"\udc00": "\ud83d"})
    assert files.from_text(files.to_text(original), "c") == original


few_lines = st.lists(
    st.sampled_from([f'text "{name}"{state}' for name in "abc" for state in ("", " current")]),
    max_size=14,
)


@given(st.lists(st.tuples(st.sampled_from(["/", "/a"]), few_lines), min_size=1, max_size=6))
@settings(seeded, max_examples=400)
def test_pages_full_of_twins_load_back_equal(visits):
    original = visiting(*(page(*visit) for visit in visits))
    assert files.from_text(files.to_text(original), "c").steps == original.steps


def site(menu=("Home", "Teas"), footer="Since 1900"):
    def shop(url, *content):
        return page(url, [*(f'link "{name}"' for name in menu), *content, f'text "{footer}"'])

    rows = [f'text "Tea number {number} of the house, loose leaf"' for number in range(9)]
    return visiting(
        shop("/teas", *rows),
        shop("/teas", 'status "Added"', *rows),
        shop("/cart", 'heading "Cart"', 'textbox "Code"', 'button "Pay"'),
        shop("/cart", 'heading "Cart"', 'textbox "Code" value="X"', 'button "Pay"'),
        shop("/cart", 'heading "Cart"', 'textbox "Code" value="X"', 'button "Pay"', 'text "Paid"'),
        shop("/teas", *rows),
    )


def test_a_page_is_written_as_its_difference_from_the_one_before():
    text = files.to_text(site())
    assert text.count("Since 1900") == 1
    assert '@@\n      - textbox "Code"\n      + textbox "Code" value="X"\n' in text
    assert '@@\n        button "Pay"\n      + text "Paid"\n' in text


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"menu": ("Home", "Teas", "Blog")}, ['+ link "Blog"']),
        ({"menu": ("Sale", "Home", "Teas")}, ['+ link "Sale"']),
        ({"footer": "Since 1901"}, ['- text "Since 1900"', '+ text "Since 1901"']),
    ],
)
def test_a_change_to_every_page_touches_only_the_first(change, expected):
    old, new = (files.to_text(cassette).splitlines() for cassette in (site(), site(**change)))
    changed = [line for line in difflib.ndiff(old, new) if line[0] in "+-"]
    assert [" ".join(line.split()) for line in changed] == expected


def test_a_twin_is_found_by_its_neighbour():
    old = ['text "A"', 'button "Add"', 'text "B"', 'button "Add"']
    assert hunks.between(old, old[:3], {}) == ["@@", '  text "B"', '- button "Add"']


def test_a_hunk_that_fits_in_two_places_is_refused():
    with pytest.raises(ValueError, match="does not fit"):
        hunks.applied(['text "A"', 'text "B"', 'text "A"'], ["@@", '- text "A"'])


def test_what_is_not_behaviour_stands_apart_at_the_end():
    old = site()
    turns = tuple(replace(turn, probes={"settled": [False]}, echo={"id": 1}) for turn in old.turns)
    first, second = (files.to_text(one) for one in (old, replace(old, turns=turns)))
    assert first != second
    assert first.partition("\nbookkeeping:")[0] == second.partition("\nbookkeeping:")[0]


def test_a_file_cut_short_anywhere_is_refused():
    text = files.to_text(everything()).rstrip()
    for length in range(len(text)):
        with pytest.raises(Taskv3Error, match=r"^c, line \d+: "):
            files.from_text(text[:length], "c")


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("taskv3_cassette: 3", "taskv3_cassette: 9", "upgrade pytest-taskv3"),
        ("observation_format: 3", "observation_format: 9", "upgrade pytest-taskv3"),
        ("turns:", "<<<<<<< HEAD\nturns:", "either side whole.*accept what it lists"),
        ("turn_count: 2", "turn_count: 3", "should have 3 turns"),
        ("  healed:", "  heeled:", "Did you mean 'healed'"),
        ("say: hello", "say: [hello]", "expected text"),
        ("result: ok", "result: okay", "expected 'ok', 'error'"),
        ("kind: request", "kind: requests", "Did you mean 'request'"),
        ("input_tokens: 3", "input_tokens: many", "expected a whole number"),
        ("input_tokens: 3", "input: 3", "unknown key 'input'"),
        ("- turn: 2", "- turn: 7", "there is no turn 7"),
        ("- step: 3", "- step: 9", "no step 9"),
        ('  textbox "Name"\n', "  textbox Name\n", "not a line of a page"),
        ('@@\n      - textbox "Name"', '@@\n      - textbox "Nom"', "does not fit.*either branch"),
        ('+ textbox "Name" value', '? textbox "Name" value', "a line of a hunk starts with"),
        ("answered_by: a", "answered_by: !!python/name:os.system x", "not allowed"),
        ("say: hello", "say: *hello", "aliases"),
        ("say: hello", "by: c", "given twice"),
        ("say: hello", "say: \x00", "character"),
        ("say: hello", "say: " + "[" * 150, "nested more than 100"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_damage_is_refused_by_name_and_line(tmp_path, old, new, problem):
    path, text = tmp_path / "hurt.cassette.yaml", files.to_text(everything())
    line = text[: text.index(old)].count("\n") + 1
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(Taskv3Error, match=rf"hurt\.cassette\.yaml, line {line}: .*{problem}"):
        files.read(path)
