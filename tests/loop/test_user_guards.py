import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import pytest

from pytest_taskv3.guards import GuardSettings, Thresholds, in_shadow
from pytest_taskv3.loop.facts import Called
from pytest_taskv3.loop.guard import Guard, Hold, Move, Nudge, Refuse, Reload, SkipRest, Stop
from pytest_taskv3.support.errors import Abort, Taskv3Error
from tests.conformance.adapter import words_of
from tests.loop.scenes import Scene, answers, call, click, finish, firings, notes, observe


class NoDeleting(Guard):
    def before_call(self, call, run):
        return Refuse("Delete nothing.") if call.selector == "#delete" else None


class ClickLimit(Guard):
    def start(self, run):
        self.clicks = 0

    def observe(self, fact, run):
        self.clicks += isinstance(fact, Called) and fact.call.name == "click"

    async def after_batch(self, run):
        return Stop("Too many clicks.") if self.clicks >= 2 else None


def guard_with(**hooks):
    return type("Mine", (Guard,), hooks)()


def test_a_refusal_fails_the_batch_and_is_matched_by_its_text():
    outcome = Scene([click("#delete"), click(), finish()], finish()).run(NoDeleting())
    assert words_of(outcome) == ["refused skipped skipped", "ok"]
    assert firings(outcome) == ["1 no_deleting refuse"]
    assert answers(outcome)[0].result.facts == {"refused": "no_deleting", "text": "Delete nothing."}


def test_a_stop_names_its_guard_and_one_guard_serves_run_after_run():
    guard = ClickLimit()
    for _ in range(2):
        outcome = Scene(click("#a"), click("#b"), finish()).run(guard)
        assert (outcome.status, outcome.guard, outcome.turns) == ("terminated", "click_limit", 2)
        assert outcome.reason == "Too many clicks."


def test_a_hook_may_really_wait_under_asyncio():
    async def before_finish(self, verdict, run):
        await asyncio.sleep(0)
        return Hold("Look at the receipt.") if run.turn == 1 else None

    scene = Scene(finish(), finish())
    # Playwright's sync API may have a loop running in this thread.
    with ThreadPoolExecutor() as threads:
        run = scene.start(guard_with(before_finish=before_finish))
        outcome = threads.submit(asyncio.run, run).result()
    assert words_of(outcome) == ["held", "ok"]


def test_a_nudge_waits_for_the_answers_and_does_not_fire_if_the_run_ends_first():
    guard = guard_with(after_call=lambda *_: Nudge("Mind the total.", facts={"about": "total"}))
    outcome = Scene([observe(), call("wait")], [observe(), finish()]).run(guard)
    assert firings(outcome) == ["1 mine nudge"] * 2
    assert [(note.kind, note.facts) for note in notes(outcome)] == [
        ("mine", {"about": "total"})
    ] * 2
    assert [m.role for m in outcome.messages[3:7]] == ["tool", "tool", "user", "assistant"]


@pytest.mark.parametrize(
    ("decision", "firing"), [(SkipRest("Enough."), "1 mine skip_rest"), (Reload(), "1 mine reload")]
)
def test_a_guard_can_end_the_batch(decision, firing):
    outcome = Scene([click("#a"), click("#b")]).run(guard_with(after_call=lambda *_: decision))
    assert words_of(outcome)[0] == "ok skipped"
    assert firings(outcome) == [firing]


def test_an_objection_refuses_more_steps():
    guard = guard_with(objection=lambda self, to, run: "costly" if to is Move.EXTEND else None)
    onward = click(effects={"navigated": True})
    outcome = Scene(*[onward] * 3, limits={"max_action_steps": 2}).run(guard)
    assert firings(outcome) == ["3 budget refuse costly", "3 budget final_turn steps"]


@pytest.mark.parametrize(
    "hook",
    [
        "start",
        "observe",
        "before_turn",
        "before_call",
        "after_call",
        "after_batch",
        "before_finish",
    ],
)
def test_a_guard_that_raises_comes_out_with_its_traceback(hook):
    def broken(*_):
        raise KeyError("mine")

    with pytest.raises(KeyError) as raised:
        Scene(click(), finish()).run(guard_with(**{hook: broken}))
    assert raised.traceback[-1].name == "broken"


@pytest.mark.parametrize("where", ["run_tool", "ask", "identity", "is_settled", "reload", "judge"])
def test_an_abort_passes_through_everything(where):
    abort = Abort(AssertionError("drift"))

    async def aborts(*_):
        raise abort

    scene = Scene(click(page={"refresh": True}), finish(), goal_check="enforce")
    if where == "judge":
        next(guard for guard in scene.guards if guard.name == "goal_check").judge = aborts
    elif hasattr(scene.world, where):
        scene.world = replace(scene.world, **{where: aborts})
    else:
        setattr(scene.stage.page, where, aborts)
    with pytest.raises(Abort) as raised:
        scene.run()
    assert raised.value is abort


@pytest.mark.parametrize(
    ("guard", "message"),
    [
        (guard_with(before_call=lambda *_: "no"), r"Mine.before_call returned 'no'.*Refuse"),
        (guard_with(after_batch=lambda *_: Hold("x")), r"one of: Nudge, Stop"),
        (guard_with(observe=lambda *_: Stop("x")), r"Mine.observe returned a decision"),
        (NoDeleting, "Pass an instance"),
    ],
)
def test_a_misuse_is_named(guard, message):
    with pytest.raises(Taskv3Error, match=message):
        Scene(click()).run(guard)


def test_a_guard_in_shadow_changes_nothing():
    scene = Scene(*[click()] * 8, finish())
    scene.guards = in_shadow(scene.guards, ["action_loop"])
    outcome = scene.run()
    assert outcome.status == "completed"
    assert [str(firing) for firing in outcome.fired("action_loop")] == [
        "3 action_loop shadow nudge",
        "8 action_loop shadow terminate",
    ]
    assert "action_loop" not in [note.kind for note in notes(outcome)]


def test_a_refresh_in_shadow_is_noted_once_and_reloads_nothing():
    scene = Scene([click(page={"refresh": True}), observe()], finish())
    scene.guards = in_shadow(scene.guards, ["page_refresh"])
    assert firings(scene.run()) == ["1 page_refresh shadow reload"]
    assert scene.stage.page.reloads == 0


def test_shadowing_leaves_the_original_guard_alone():
    @dataclass(frozen=True)
    class HTTPRule(NoDeleting):
        pass

    guard = HTTPRule()
    outcome = Scene(click("#delete")).run(*in_shadow([guard], ["http_rule"]))
    assert (words_of(outcome)[0], firings(outcome)) == ("ok", ["1 http_rule shadow refuse"])
    assert not guard.shadow


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: in_shadow(Scene().guards, ["action_lop"]), "Did you mean 'action_loop'"),
        (lambda: Thresholds.of({"stall_nudge": 2}), "Did you mean 'stall_nudge_after'"),
        (lambda: Thresholds(max_refreshes=None), "max_refreshes must be a whole number"),
        (lambda: GuardSettings(goal_check="enforced"), "Did you mean 'enforce'"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(make, message):
    with pytest.raises(Taskv3Error, match=message):
        make()
