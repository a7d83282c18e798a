"""What healing takes only with consent, and what it never takes."""

import pytest

from pytest_taskv3 import ScriptedModel, step
from pytest_taskv3.replay.drift import Drift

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


def test_a_new_alert_needs_consent_though_no_action_caused_it(play):
    play("<h1>Shop</h1>", [step.observe()])
    alerted = "<h1>Shop</h1><p role=alert>Payment failed</p>"
    unasked = play(alerted, [step.observe()], mode="heal")
    assert unasked.saved is None and "Payment failed" in str(unasked.playback.drift)
    assert "Payment failed" in play(alerted, [step.observe()], **CONSENT).saved
