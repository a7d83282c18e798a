"""Caps. One that is reached grants a final turn, so that the model can still report."""

import pytest

from pytest_taskv3 import step

NEXT = [step.click("button", "Next"), step.observe()]


@pytest.mark.parametrize(
    ("cap", "limit"),
    [
        pytest.param("turns", {"max_turns": 1}, id="turns"),
        pytest.param("tool_calls", {"max_tool_calls": 1}, id="tool_calls"),
        pytest.param("tokens", {"max_tokens": 100, "token_reserve": 0}, id="tokens"),
        # With a cassette the clock is virtual, and each turn takes five seconds of it.
        pytest.param("time", {"deadline_seconds": 4}, id="time"),
    ],
)
def test_a_cap_ends_the_run(run, taskv3_snapshot, cap, limit):
    outcome = run("Get the sales report", "/frozen", [step.observe()] * 2, **limit)

    assert (outcome.status, outcome.cap_trip) == ("budget_exhausted", cap)
    assert outcome.fired("budget", "final_turn")
    assert outcome == taskv3_snapshot


def test_the_final_turn_can_still_complete(run, taskv3_snapshot):
    turns = [step.observe(), step.finish("completed", "It is not ready.", False)]

    outcome = run("Is the report ready?", "/frozen", turns, output=bool, max_turns=1)

    assert (outcome.status, outcome.cap_trip) == ("completed", "turns")
    assert outcome.extracted_output is False
    assert outcome == taskv3_snapshot


def test_the_step_cap_is_extended_while_the_page_moves_on(run, taskv3_snapshot):
    turns = [step.observe(), *[NEXT] * 3, step.finish("completed", "This is step 4.")]

    outcome = run("Go to step 4 of the tour", "/wizard", turns, max_action_steps=2)

    assert outcome.fired("budget", "extend")
    assert (outcome.status, outcome.action_steps) == ("completed", 3)
    assert outcome == taskv3_snapshot


def test_the_step_cap_holds_when_the_page_does_not(run, taskv3_snapshot):
    clicks = [step.click("button", label) for label in ("Retry", "Export", "Print", "Share")]

    outcome = run("Get the sales report", "/frozen", [step.observe(), *clicks], max_action_steps=2)

    assert outcome.fired("budget", "refuse")[0].detail == "no_recent_page_change_evidence"
    assert (outcome.status, outcome.cap_trip) == ("budget_exhausted", "steps")
    assert outcome == taskv3_snapshot


def test_a_single_action_task_ends_at_the_second(run, page, taskv3_snapshot):
    turns = [step.observe(), NEXT, NEXT]

    outcome = run("Press Next", "/wizard", turns, single_action=True, max_action_steps=1)

    assert (outcome.status, outcome.billable_actions) == ("completed", ["click"])
    assert page.get_by_text("Step 2 of 10").is_visible()
    assert outcome == taskv3_snapshot


def test_cancellation(run, taskv3, taskv3_snapshot):
    outcome = run(
        "Take the tour", "/wizard", [step.observe(), NEXT], after_actions=lambda _: taskv3.cancel()
    )

    assert outcome.status == "canceled"
    assert outcome == taskv3_snapshot
