"""A language model answered these runs at the console, so their cassettes are model-written."""

import pytest


@pytest.fixture
def widgets(taskv3_site):
    return taskv3_site("widgets")


def test_last_row_of_a_virtual_list(taskv3, widgets, taskv3_snapshot):
    outcome = taskv3.run(
        "Choose the list's very last entry, save, and report the entry",
        url=widgets.url + "/virtual-list",
        output=str,
    )
    assert widgets.state.fields == {"seat": "Seat 500"}
    assert outcome.extracted_output == "Seat 500"
    assert outcome == taskv3_snapshot


def test_cards_reversed_by_sight(taskv3, widgets, taskv3_snapshot):
    outcome = taskv3.run("Reverse the order of the cards, and save", url=widgets.url + "/drag")
    assert widgets.state.fields == {"order": ["Ship", "Review", "Write"]}
    assert outcome == taskv3_snapshot


def test_form_that_keeps_nothing(taskv3, widgets, taskv3_snapshot):
    outcome = taskv3.run(
        "Fill in every field with a plausible value. Save only if all of them hold it",
        url=widgets.url + "/failures",
    )
    assert outcome.status == "terminated"
    assert widgets.state.fields == {}
    assert outcome == taskv3_snapshot
