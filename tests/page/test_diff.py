"""Which kind of change each difference between two pages is."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_taskv3.page.changes import Renumbered, ShownChange
from pytest_taskv3.page.diff import diff
from pytest_taskv3.page.element import parse_lines
from pytest_taskv3.replay.amending import amended
from tests.cassette.samples import page, replayed, visiting


def compared(old, new, **options):
    old, new = (parse_lines(text.replace("; ", "\n")) for text in (old, new))
    return diff(old, new, Renumbered(), **options)


@pytest.mark.parametrize(
    ("old", "new", "kinds"),
    [
        ('text "A"; link "B"', 'text "A"; link "B"', []),
        ('text "A"', 'link "New"; text "A"; text "More"', ["added", "added"]),
        ('text "A"; link "B"', 'text "A"', ["removed"]),
        ('link "A"; link "B"; link "C"', 'link "B"; link "C"; link "A"', ["moved"]),
        ('button "Save"', 'button "Store"', ["renamed"]),
        ('text "Total £6"', 'text "Total £7"', ["text"]),
        ('button "Save"', 'button "Save" disabled', ["state"]),
        ('link "A" href="/a"', 'link "A" href="/b"', ["state"]),
        ('button "Save"', 'link "Save"', ["removed", "added"]),
        ('text "<<id1>>"; text "Not <<id1>>"', 'text "<<id1>>"; text "Not <<id2>>"', ["text"]),
        ('combobox "T" options=["a"]', 'combobox "T" options=["a", "b"]', ["added"]),
        ('combobox "T" options=["a", "b"]', 'combobox "T" options=["a"]', ["state"]),
        ('text "A"; button "Add"', 'text "A"; button "Add" within="A"', ["added"]),
        ('text "Order <<id1>>"', 'text "Order <<id2>>"', []),
        (
            'heading "Owner"; text "Admin"; heading "Guest"; text "Viewer"',
            'heading "Owner"; text "Viewer"; heading "Guest"; text "Admin"',
            ["text", "text"],
        ),
    ],
)
def test_the_kind_of_each_difference(old, new, kinds):
    assert [change.kind for change in compared(old, new).changes] == kinds


def test_new_text_that_answers_an_action_is_a_message():
    found = compared('text "Sent"', 'text "Sent"; text "Failed"', is_message=lambda *sides: True)
    assert [change.shown for change in found.changes] == [
        ShownChange("message", "", 'text "Failed"')
    ]


def test_a_change_has_one_id_on_every_page_and_in_every_test():
    one = ShownChange("added", "", 'link "A" href="/?t=<<token1>>"', "/a")
    assert one.id == ShownChange("message", "", 'link "A" href="/?t=<<token7>>"', "/b").id
    assert one.id != ShownChange("removed", one.after, "").id


LINES = [f'{role} "{name}"' for role in ("text", "link") for name in "abcd"]
pages = st.lists(st.sampled_from([*LINES, *(f"{x} current" for x in LINES)]), max_size=9).map(
    "\n".join
)


@given(pages, pages)
@settings(max_examples=200, derandomize=True, deadline=None, database=None)
def test_taking_every_change_gives_the_new_page_and_none_the_old(old, new):
    found = compared(old, new)
    assert bool(found.changes) == (old != new)
    assert [row.new for row in found.rows if row.new] == found.new
    recorded, live = (visiting(page("/", text.splitlines())) for text in (old, new))
    assert amended(recorded, replayed(recorded, live)) == live
    assert amended(recorded, replayed(recorded, live), ids=()) == recorded
