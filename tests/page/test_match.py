"""Finding a control again. `>` marks it on each page. With none on the new page, it is refused."""

from dataclasses import replace

import pytest

from pytest_taskv3.page.changes import Renumbered
from pytest_taskv3.page.diff import diff
from pytest_taskv3.page.element import parse_line
from pytest_taskv3.page.match import NoMatch, match
from pytest_taskv3.page.state import Locator

HINTS = ("name", "test_id", "form")
CASES = {
    "a link before it": ('>button "Keep"', 'link "Sale"; >button "Keep"'),
    "a new twin": (
        'text "A"; >button "Add"; text "End"',
        'text "B"; button "Add" within="B"; text "A"; >button "Add" within="A"; text "End"',
    ),
    "two fields trade places": ('>textbox "A"; textbox "B"', 'textbox "B"; >textbox "A"'),
    "a new option": ('>combobox "To" options=["a"]', 'link "x"; >combobox "To" options=["a", "b"]'),
    "what follows it moved": (
        '>button "Buy"; heading "Blue"; text "$19"; heading "Red"; text "$12"',
        '>button "Buy"; heading "Red"; text "$12"; heading "Blue"; text "$19"',
    ),
    "two namesakes in its place": (
        '>button "Buy"',
        'text "a"; button "Buy"; text "b"; button "Buy"; text "c"',
    ),
    "its row moved": (
        'text "A"; >button "Drop" within="A"; text "B"; button "Drop" within="B"',
        'text "B"; button "Drop" within="B"; text "A"; >button "Drop" within="A"',
    ),
    "its row is gone": (
        'text "A"; >button "Drop" within="A"; text "B"; button "Drop" within="B"',
        'text "B"; button "Drop"',
    ),
    "renamed in its place": ('text "A"; >button "Save"', 'text "A"; >button "Store"'),
    "renamed with the text before it": (
        'text "Your basket"; >button "Empty basket"',
        'text "Your bag"; >button "Empty bag"',
    ),
    "renamed and moved, with its test id": (
        'text "A"; >button "Save" test_id="s"; text "B"',
        'button "Help"; text "A"; text "B"; >button "Store" test_id="s"',
    ),
    "renamed, with an href that holds noise": (
        '>link "Edit" href="/<<id1>>"',
        'link "Help" href="/h"; >link "Change" href="/<<id2>>"',
    ),
    "a new field has taken its caption": (
        '>spinbutton "Units"; slider "Units"',
        'spinbutton "Units"; spinbutton "box"; slider "thumb"',
    ),
    "renamed beside a new control that is nothing like it": (
        'text "A"; >button "More actions"; text "B"',
        'text "A"; button "Help centre"; >button "More actions now"; text "B"',
    ),
    "two could be it": ('>button "Save"', 'button "Save draft"; button "Save copy"'),
    "another name in the markup": ('>button "Save" name="save"', 'button "Save all" name="all"'),
    "a neighbour stays": ('>button "Save"; button "Save as"', 'button "Save as"'),
    "it leads elsewhere now": (
        'text "A"; >link "Help" href="/a"',
        'text "A"; link "Help" href="/b"',
    ),
    "a namesake elsewhere leads elsewhere": (
        'text "A"; >link "Help" href="/a"; text "B"',
        'text "A"; text "B"; link "Help" href="/b"',
    ),
    "a namesake in another form": (
        'text "A"; >button "Send" form="/order"; text "B"',
        'text "A"; text "B"; button "Send" form="/newsletter"',
    ),
    "another record has its field's name": (
        '>checkbox "Pick Emma" name="id"; text "1815"; checkbox "Pick Dune" name="id"; text "1965"',
        'checkbox "Pick Dune" name="id"; text "1965"; checkbox "Pick Kim" name="id"; text "1901"',
    ),
    "another record stands in its row": (
        'text "Emma"; >button "Delete Emma"; text "Dune"; button "Delete Dune"',
        'text "Kim"; button "Delete Kim"; text "Dune"; button "Delete Dune"',
    ),
}


def elements_of(text):
    elements, marked = [], None
    for line in text.split("; "):
        marked = len(elements) if line.startswith(">") else marked
        element = parse_line(line.lstrip(">"))
        hints = {key: element.attributes.pop(key) for key in HINTS if key in element.attributes}
        elements.append(replace(element, hints=hints))
    return elements, marked


@pytest.mark.parametrize("case", CASES)
def test_the_same_control_is_found_or_none(case):
    (old, target), (new, expected) = map(elements_of, CASES[case])
    locator, page = Locator.of(old[target]), diff(old, new, Renumbered())
    if expected is None:
        with pytest.raises(NoMatch, match=r"is (gone|ambiguous)"):
            match(locator, page, Renumbered())
    else:
        assert match(locator, page, Renumbered()).position == expected
