from dataclasses import fields

from pytest_taskv3.guards import Thresholds
from tests.loop.doc_tables import PAGE, redrawn


def test_the_tables_are_current():
    page = PAGE.read_text("utf-8")
    assert page == redrawn(page), "run: python -m tests.loop.doc_tables"


def test_every_threshold_is_on_the_page():
    page = PAGE.read_text("utf-8")
    assert [each.name for each in fields(Thresholds) if f"`{each.name}`" not in page] == []
