"""Django's admin served in process, with a pinned clock, a committed cassette and a snapshot."""

import re
from datetime import UTC, date, datetime

import pytest

from pytest_taskv3 import ScriptedModel, step

LOG_IN = [
    step.type("textbox", "Username:", "librarian"),
    step.type("textbox", "Password:", "placeholder_password"),
    step.click("button", "Log in"),
    step.observe(),
]


@pytest.fixture
def administer(taskv3, taskv3_snapshot, bookshop):
    def administer(goal, *turns):
        outcome = taskv3.run(
            goal,
            url=bookshop.url + "bookshop/book/",
            secrets={"password": bookshop.password},
            now=datetime(2021, 6, 15, 12, tzinfo=UTC),
            model=ScriptedModel([step.observe(), LOG_IN, *turns, step.finish()]),
        )
        assert outcome.status == "completed"
        assert [action for action in outcome.actions if action.error_class] == []
        assert bookshop.password not in repr((outcome.transcript, outcome.requests))
        assert outcome == taskv3_snapshot

    return administer


def test_search_and_edit(administer, bookshop):
    administer(
        "The Last Man is by Mary Shelley and came out on the 23rd of that month: correct it",
        [step.type("textbox", "Search", "last man", press_enter=True), step.observe()],
        [step.click("link", "The Last Man"), step.observe()],
        [
            step.select_combobox("combobox", "Author:", "Mary Shelley", search="Shelley"),
            step.click("link", re.compile("Choose a Date")),
            step.observe(),
        ],
        [step.click("link", "23"), step.click("button", "Save")],
    )
    book = bookshop.books.values_list("author__name", "published").get(title="The Last Man")
    assert book == ("Mary Shelley", date(1826, 1, 23))
