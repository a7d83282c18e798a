"""What a reading holds besides roles and names: hints, unordered regions and inert controls."""

import pytest

from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.runtime import drive

PAGE = """<form action="/orders?x=1"><input name=qty aria-label=Amount data-cy=amount></form>
<ul id=glazes><li>Ash<li><a href=/t>Tenmoku</a></ul><div inert><button>Share</button></div>"""


def test_a_reading_has_hints_regions_and_inert_controls(visit):
    reader = visit(PAGE, unordered=["#glazes"]).session.reader
    view = drive(reader.current())
    assert [item.hints for item in view.controls] == [
        {"test_id": "amount", "name": "qty", "form": "/orders"},
        {},
        {},
    ]
    assert [item.name for item in view.items if item.unordered] == ["Ash", "Tenmoku"]
    assert view.items[-1].line() == 'button "Share" inert'


def test_bad_css_for_unordered_is_named(visit):
    with pytest.raises(Taskv3Error, match=r"unordered: '#a >' is not a CSS selector"):
        visit(PAGE, unordered=["#a >"])
