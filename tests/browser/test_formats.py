"""What observation format 2 adds to a reading, and that format 1 goes without it."""

import pytest

from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.runtime import drive

PAGE = """<form action="/orders?x=1"><input name=qty aria-label=Amount data-cy=amount></form>
<ul id=glazes><li>Ash<li><a href=/t>Tenmoku</a></ul><div inert><button>Share</button></div>"""


def test_one_page_is_read_both_ways(visit):
    reader = visit(PAGE, unordered=["#glazes"]).session.reader
    old, new = drive(reader.now(observation_format=1)), drive(reader.current())
    assert [item.hints for item in new.controls] == [
        {"test_id": "amount", "name": "qty", "form": "/orders"},
        {},
        {},
    ]
    assert [item.name for item in new.items if item.unordered] == ["Ash", "Tenmoku"]
    assert new.items[-1].line() == 'button "Share" inert'
    assert old.items[-1].line() == 'button "Share"'
    assert not any(item.hints or item.unordered for item in old.items)


def test_bad_css_for_unordered_is_named(visit):
    with pytest.raises(Taskv3Error, match=r"unordered: '#a >' is not a CSS selector"):
        visit(PAGE, unordered=["#a >"])
