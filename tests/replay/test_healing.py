"""What healing takes only with consent, and what it never takes."""

import pytest

from pytest_taskv3 import ScriptedModel, step
from pytest_taskv3.page.changes import Renumbered
from pytest_taskv3.page.diff import diff
from pytest_taskv3.page.element import parse_lines
from pytest_taskv3.page.state import Checkpoint, Effect, PageState
from pytest_taskv3.replay.differences import CassetteDiffer
from pytest_taskv3.replay.drift import Drift
from pytest_taskv3.replay.policy import is_harmless

MUGS = "<h2>Blue mug</h2><p>%s</p><h2>Red mug</h2><p>%s</p><input aria-label=Bid>"
CONSENT = {"mode": "heal", "settings": {"has_consent": True}}


def test_consent_cannot_heal_a_reported_value_that_changed(play):
    model = ScriptedModel([step.observe(), step.finish("completed", "Read.", {"price": 19})])
    play(MUGS % ("$19.00", "$12.00"), model)
    with pytest.raises(Drift, match="the model used '19'"):
        play(MUGS % ("$21.00", "$12.00"), model, **CONSENT)


def test_consent_cannot_heal_a_typed_value_that_went_to_another_row(play):
    turns = [step.observe(), step.type("textbox", "Bid", "19.00")]
    play(MUGS % ("$19.00", "$12.00"), turns)
    with pytest.raises(Drift, match="no longer there"):
        play(MUGS % ("$12.00", "$19.00"), turns, **CONSENT)


def test_a_new_alert_needs_its_id_though_no_action_caused_it(play):
    play("<h1>Shop</h1>", [step.observe()])
    refused = play("<h1>Shop</h1><p role=alert>Payment failed</p>", [step.observe()], **CONSENT)
    assert refused.saved is None and "accepted by its id" in str(refused.playback.drift)


ORDERS = [
    'heading "Orders"',
    'link "Kettle" href="/orders/17"',
    'button "Pay"',
    'combobox "Account" options=["Ada"]',
]


@pytest.mark.parametrize(
    ("line", "harmless"),
    [
        ('link "Help" href="/help"', True),
        ('textbox "Gift note"', True),
        ('text "Fatal error on line 12"', False),
        ('link "Lamp" href="/orders/18"', False),
        ('button "Pay"', False),
        ('option "Bob"', False),
    ],
)
def test_of_all_that_is_added_only_a_new_control_is_harmless(line, harmless):
    then, now = (parse_lines("\n".join(lines)) for lines in (ORDERS, [*ORDERS, line]))
    [change] = diff(then, now, Renumbered()).changes
    assert (change.kind, is_harmless(change), is_harmless(change.shown)) == (
        "added",
        *[harmless] * 2,
    )


A, B, C, D = (f'checkbox "{name}"' for name in ("Ash", "Birch", "Cedar", "Date"))
LINK, FIELD, BUTTON = 'link "Help" href="/help"', 'textbox "Note"', 'button "Failed. Try again"'


@pytest.mark.parametrize(
    ("recorded", "live", "has_written", "harmless"),
    [
        (([A, B, C, D], [B, C, D, A]), ([A, B, C, D], [A, B, C, D]), False, False),
        (([A, B], [B]), ([A, B], [A, B]), False, False),
        (([A], [A]), ([A], [A, LINK]), False, False),
        (([A], [A]), ([A], [A, BUTTON]), True, False),
        (([A], [A]), ([A], [A, FIELD]), False, True),
        (([A], [A, B]), ([LINK, A], [LINK, A, B]), True, True),
        (([A, B, C, D], [A, B, C, D]), ([B, C, D, A], [B, C, D, A]), True, True),
    ],
)
def test_what_an_action_did_otherwise_is_not_harmless(recorded, live, has_written, harmless):
    effects = (Effect("request", "POST /save → 200"),) * has_written
    differ = CassetteDiffer()
    for pair in zip(recorded, live, strict=True):
        pages = (PageState("/", "", tuple(parse_lines("\n".join(lines)))) for lines in pair)
        changes = differ.of_checkpoints(*(Checkpoint(page, effects=effects) for page in pages))
    assert {is_harmless(change) for change in changes} == {harmless}


def test_new_text_is_healed_only_with_consent(play):
    play("<h1>Orders</h1>", [step.observe()])
    grown = "<h1>Orders</h1><p>Order 7 for Bob</p>"
    assert "your consent" in str(play(grown, [step.observe()], mode="heal").playback.drift)
    assert "Order 7 for Bob" in play(grown, [step.observe()], **CONSENT).saved


def test_a_toast_that_can_be_clicked_away_is_a_message():
    then, now = (
        Checkpoint(None, tuple(parse_lines(f'clickable "{words}"')))
        for words in ("Deployed", "Deploy failed")
    )
    assert [change.kind for change in CassetteDiffer().of_checkpoints(then, now)] == ["message"]
