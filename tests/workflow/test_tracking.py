import json
from dataclasses import asdict, replace
from typing import get_args

import pytest
from playwright.sync_api import Error, TimeoutError

from pytest_taskv3 import GuardFiring, LoopOutcome, Workflow
from pytest_taskv3.browser.failures import ErrorClass
from pytest_taskv3.loop.conversation import ModelError
from pytest_taskv3.loop.outcome import Action, PageRequest
from pytest_taskv3.replay.drift import Drift
from pytest_taskv3.workflow.diagnosis import failure_of
from pytest_taskv3.workflow.edits import settings_of
from pytest_taskv3.workflow.tracking import (
    Category,
    Failure,
    Tracker,
    action_fingerprint,
    enforce,
    frontier_fingerprint,
)

FAILURE = Failure(Category.UNKNOWN, "No such button", "pay")


def test_a_signature_ignores_case_white_space_and_the_tail_of_the_reason():
    assert replace(FAILURE, reason=" NO  such\nbutton").signature == FAILURE.signature
    long, longer, other = ("x" * 199 + end for end in ("a", "ab", "b"))
    assert replace(FAILURE, reason=long).signature == replace(FAILURE, reason=longer).signature
    assert replace(FAILURE, reason=long).signature != replace(FAILURE, reason=other).signature


@pytest.mark.parametrize(
    "change",
    [{"frontier": "x"}, {"reason": "x"}, {"category": Category.DRIFT}, {"suspicious": True}],
)
def test_each_part_of_a_signature_counts(change):
    assert replace(FAILURE, **change).signature != FAILURE.signature


def test_the_signature_of_a_binding_error_leaves_the_reason_out():
    unbound = replace(FAILURE, category=Category.PARAMETER_BINDING_ERROR)
    assert replace(unbound, reason="another key").signature == unbound.signature


def test_a_frontier_fingerprint_is_of_the_settings_that_ran_in_order():
    settings = {"a": {"goal": "A", "url": "/"}, "b": {"goal": "B"}}
    both = frontier_fingerprint(["a", "b"], settings)
    same = {"a": {"url": "/", "goal": "A"}, "b": {"goal": "B"}, "unrun": {}}
    assert frontier_fingerprint(["a", "b"], same) == both
    assert frontier_fingerprint(["b", "a"], settings) != both
    assert frontier_fingerprint(["a", "b"], {**settings, "b": {"goal": "C"}}) != both
    assert frontier_fingerprint(["a", "gone"], settings) != frontier_fingerprint(["a"], settings)
    assert frontier_fingerprint([], settings) == frontier_fingerprint(["a"], None) == ""


def test_a_workflows_output_wiring_is_left_out_of_its_fingerprint():
    def fingerprint(label, goal):
        blocks = [{"label": "read", "type": "extraction", "goal": "Read"}]
        blocks += [{"label": label, "type": "navigation", "goal": goal}]
        workflow = Workflow.from_dict({"taskv3_workflow": 1, "blocks": blocks})
        return frontier_fingerprint([label], settings_of(workflow))

    assert fingerprint("pay", "Pay {{ read.sum }}") == fingerprint("settle", "Pay {{ read.total }}")
    assert fingerprint("pay", "Pay {{ read.sum }}") != fingerprint("pay", "Send {{ read.sum }}")


def test_an_action_fingerprint_is_of_ordered_pairs():
    trace = [("click", 'button "A"'), ("press_key", None)]
    assert action_fingerprint(trace) == action_fingerprint(iter(trace))
    assert action_fingerprint(trace) != action_fingerprint(trace[::-1])
    assert action_fingerprint([]) is None


@pytest.mark.parametrize(
    ("keys", "streaks"),
    [
        (["sf", "sf", "sf"], [1, 2, 3]),
        (["sf", "sf", "tf", "tg", "tg"], [1, 2, 1, 1, 2]),
        (["sf", "sf", "s-", "sf"], [1, 2, 2, 1]),
        (["-f", "-f", "sf"], [0, 0, 1]),
    ],
)
def test_the_failure_streak_needs_both_keys(keys, streaks):
    tracker, counted = Tracker(), []
    for pair in keys:
        tracker.failed(*(key.strip("-") for key in pair))
        counted.append(tracker.failure_streak)
    assert counted == streaks


def test_the_action_streak_stays_on_an_empty_trace_which_still_breaks_it():
    tracker, counted = Tracker(), []
    for number, actions in enumerate(["a", "a", None, "a", "a", "b"]):
        tracker.failed(str(number), "f", actions)
        counted.append(tracker.action_streak)
    assert counted == [1, 2, 2, 1, 2, 1]


def test_the_escalation_restarts_with_the_streak_and_a_success_resets_all():
    tracker, acts = Tracker(), []
    for signature in ["s", "s", "", "t", "t", "t"]:
        tracker.failed(signature, "f")
        acts.append(enforce(tracker))
    nudge, stop = (("repeated_failure", action) for action in ("nudge", "stop"))
    assert acts == [None, nudge, None, None, nudge, stop]
    tracker.succeeded()
    assert tracker == Tracker()


def test_the_state_survives_json_and_a_damaged_one_counts_as_none():
    tracker = Tracker()
    tracker.failed("s", "f", "a")
    state = json.loads(json.dumps(asdict(tracker)))
    assert Tracker.restore(state) == tracker
    for damaged in (None, [], {}, {**state, "failure_streak": "1"}, {**state, "new": 1}):
        assert Tracker.restore(damaged) == Tracker()


def act(tool, error_class=None):
    return Action(1, tool, {}, None, error_class is None, "", error_class)


@pytest.mark.parametrize(
    ("fields", "category"),
    [
        ({"status": "loop_error"}, "LLM_ERROR"),
        ({"status": "budget_exhausted"}, "MAX_STEPS_EXCEEDED"),
        ({"guard": "navigation_dead_end"}, "NAVIGATION_FAILURE"),
        ({"guard": "perception_stall"}, "WRONG_PAGE_STATE"),
        ({"guard_firings": [GuardFiring(3, "credential_resubmit", "refuse")]}, "AUTH_FAILURE"),
        ({"guard_firings": [GuardFiring(3, "credential_resubmit", "shadow")]}, "UNKNOWN"),
        ({"requests": [PageRequest("POST", "/login", 401)]}, "AUTH_FAILURE"),
        ({"actions": [act("solve_captcha", "failed")]}, "ANTI_BOT_DETECTION"),
        ({"actions": [act("click", "not_found")]}, "ELEMENT_NOT_FOUND"),
        ({"actions": [act("click", "page_crashed")]}, "BROWSER_ERROR"),
        ({"actions": [act("click", "not_found"), act("click")]}, "UNKNOWN"),
        ({"reason": "captcha, timeout, wrong password, element not found"}, "UNKNOWN"),
    ],
)
def test_a_category_comes_from_guards_and_error_classes(fields, category):
    assert failure_of(LoopOutcome(**{"status": "terminated", **fields})).category == category


def test_every_error_class_of_the_browser_has_a_category():
    def category(name):
        return failure_of(LoopOutcome("failed", actions=[act("click", name)])).category

    assert [it for it in get_args(ErrorClass) if category(it) == "UNKNOWN"] == ["bad_argument"]


def test_errors_have_a_category_and_a_success_has_no_failure():
    errors = [Drift(""), ModelError(""), TimeoutError(""), Error("")]
    categories = [failure_of(error).category for error in [*errors, ValueError()]]
    assert categories == ["DRIFT", "LLM_ERROR", "PAGE_LOAD_TIMEOUT", "BROWSER_ERROR", "UNKNOWN"]
    assert failure_of(LoopOutcome("completed")) is None
