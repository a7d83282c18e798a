"""Corners of the guards' rules that no conformance scenario reaches."""

import pytest

from tests.conformance.adapter import words_of
from tests.loop.scenes import Scene, call, click, finish, firings, get_html, notes, observe

REFRESH = {"refresh": True}
DEAD_END = {"navigated": True, "dead_end": 404}
MISS = click(status="error")


def test_a_reload_drops_a_queued_stall_nudge():
    outcome = Scene([*[observe()] * 6, call("wait", page=REFRESH)]).run()
    assert not outcome.fired("perception_stall")


def test_a_reload_forgets_a_dead_end():
    outcome = Scene(
        [call("navigate", effects=DEAD_END), call("wait", page=REFRESH)], finish()
    ).run()
    assert outcome.status == "completed"


def test_a_reload_forgets_the_watched_control_and_the_image():
    scene = Scene(click(page={"pending": "Sending"}), call("look", page=REFRESH), finish())
    assert firings(scene.run()) == ["2 page_refresh reload"]
    assert not any(message.image for message in scene.stage.requests[2].messages)


@pytest.mark.parametrize(("effects", "word"), [({}, "ok"), ({"navigated": True}, "held")])
def test_a_navigation_lifts_an_imminent_stall(effects, word):
    outcome = Scene([observe()] * 14, click(effects=effects), finish("failed")).run()
    assert words_of(outcome)[2] == word


def test_no_reask_follows_a_goal_check_hold():
    options = {"goal_check": "enforce", "goal_verdicts": ["not_achieved"], "reask": "convert"}
    outcome = Scene(finish(), finish("failed"), **options).run()
    assert (outcome.status, firings(outcome)) == ("failed", ["1 goal_check hold"])


def test_a_run_out_of_steps_keeps_the_output_of_the_first_skipped_finish():
    batch = [finish("soon", extracted_output=1), click(), finish(extracted_output=2)]
    outcome = Scene(click(), batch, limits={"max_action_steps": 0}).run()
    assert (outcome.status, outcome.extracted_output) == ("budget_exhausted", 2)


@pytest.mark.parametrize(
    ("last", "fires"),
    [
        (MISS, True),
        (click(status="error", page={"downloaded": True}), False),
        ([MISS, call("hover", page={"downloaded": True})], True),
        ([MISS, call("hover", page={"downloaded": True, "fingerprint": "f1"})], False),
    ],
    ids=["plain", "its own download", "another's download", "the page changed"],
)
def test_churn_in_the_batch_that_ends_the_run(last, fires):
    outcome = Scene(MISS, MISS, last, complete_on_download=True).run()
    assert bool(outcome.fired("target_churn")) == fires


def test_fewer_invalid_fields_reset_churn():
    turns = observe(invalid_fields=3), MISS, MISS, observe(invalid_fields=2), MISS
    assert not Scene(*turns).run().fired("target_churn")


def test_renumbered_marks_are_other_targets():
    miss = call("click", {"mark": 4}, status="error")
    assert Scene(miss, miss, call("wait"), miss).run().fired("target_churn")
    assert not Scene(miss, miss, call("look"), miss).run().fired("target_churn")


def test_a_rung_of_churn_is_free_again_once_the_count_fell_below_it():
    others = [click(f"#{n}") for n in range(10)]
    outcome = Scene(*[MISS] * 3, others, *[MISS] * 3).run()
    assert [firing.turn for firing in outcome.fired("target_churn")] == [3, 7]


def test_an_epoch_leaves_an_unseen_read_and_its_marker_alone():
    old = [get_html(f"#{n}", size=14_000) for n in range(3)]
    outcome = Scene(old, [get_html("#new", size=14_000)] * 2).run()
    assert words_of(outcome)[:2] == ["elided ok ok", "ok same"]


@pytest.mark.parametrize(
    ("pages", "claims_unchanged"),
    [
        ([{}] * 3, True),
        ([{"fingerprint": f} for f in "xyy"], False),
        ([{"probes_fail": True}] * 3, False),
    ],
)
def test_a_warning_calls_the_page_unchanged_only_on_proof(pages, claims_unchanged):
    [warning] = notes(Scene(*[click(page=page) for page in pages]).run())
    assert ("has not changed" in warning.text) == claims_unchanged


def test_a_nudge_offers_only_the_tools_of_this_run():
    scene = Scene(*[click()] * 3)
    scene.stage.tools = [tool for tool in scene.stage.tools if tool.name in ("click", "observe")]
    [warning] = notes(scene.run())
    assert "observe" in warning.text and "navigate" not in warning.text


@pytest.mark.parametrize(
    ("opening", "reason"),
    [
        ("Open https://shop.test/a?token=t0k3n.", "The page https://shop.test/a?token=t0k3n was"),
        ("Find the page.", "A page on shop.test was"),
    ],
)
def test_a_dead_end_is_named_by_its_host_unless_the_caller_gave_the_url(opening, reason):
    lost = call("navigate", {"url": "https://shop.test/a?token=t0k3n"}, effects=DEAD_END)
    assert Scene(lost).run(opening=opening).reason.startswith(reason)
