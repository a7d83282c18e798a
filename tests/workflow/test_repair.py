import pytest

from pytest_taskv3 import ScriptedModel, step
from tests.workflow.scripts import DONE, FAILS, block, flow, for_loop, gives, text_of, watched

AGAIN = step.answer(edits=[])
DROP = {"action": "remove"}
THREE = flow(block("a", "extraction", url="/a"), block("b", url="/b"), block("c"))


def edit(action, label, settings=None):
    return step.answer(edits=[{"action": action, "label": label, "block": settings}])


def repair(agent, site, workflow, turns, **options):
    return agent.repair(workflow, "Do it", url=site.url, model=ScriptedModel(turns), **options)


@pytest.mark.parametrize(
    ("answer", "ran", "visits"),
    [
        (AGAIN, ["c"], ["/b"]),
        (edit("change", "b", {"goal": "Better"}), ["b", "c"], ["/b"]),
        (edit("change", "b", {"url": None}), ["b", "c"], ["/a"]),
        (edit("insert_after", "b", block("new")), ["new", "c"], ["/b"]),
        (edit("insert_after", "c", block("new")), ["c", "new"], ["/b"]),
        (edit("remove", "b"), ["c"], ["/a"]),
        (edit("insert_before", "a", block("new")), ["new", "a", "b", "c"], ["/a", "/b"]),
    ],
)
def test_repair_runs_again_from_the_frontier_on_its_page(agent, site, answer, ran, visits):
    turns = [gives(1), DONE, step.navigate("/lost"), FAILS, answer, *[gives(2)] * len(ran)]
    outcome = repair(agent, site, THREE, turns)
    assert [each.label for each in outcome.attempts[1].blocks] == ran
    assert site.visits == ["/a", "/b", "/lost", *visits]
    assert (outcome.status, outcome.outputs["a"]) == ("completed", 2 if "a" in ran else 1)
    assert THREE.blocks[1].url == "/b", "the caller's workflow is left alone"


def test_repair_mends_a_block_in_a_loop_with_the_outputs_that_were_kept(agent, site, shown):
    workflow = flow(block("rows", "extraction"), for_loop("{{ rows }}", block("pay")))
    click = [step.observe(), step.click("link", "Next"), FAILS, FAILS]
    mend = edit("change", "pay", {"goal": f"Pay {{{{ current_value }}}} at {site.url}/pay"})
    model = watched([gives(["x"]), *click, mend, DONE], shown)

    outcome = agent.repair(workflow, "Pay all", url=site.url, model=model)

    for part in ("Pay all", "goal: Do pay", "It broke.", 'click link "Next" → ok', "Page next"):
        assert part in text_of(shown["repair"][0])
    assert "Goal: Pay x at /pay" in text_of(shown["agent"][-1])
    assert outcome.attempts[1].edits == ("change pay",)


def test_the_nudge_of_a_repair_reaches_the_model_and_a_change_restarts_it(agent, site, shown):
    turns = [FAILS, AGAIN, FAILS, edit("change", "a", {"goal": "Other"}), FAILS, AGAIN, FAILS]
    model = watched(turns, shown)
    outcome = agent.repair(flow(block("a")), "Do it", 4, url=site.url, model=model)
    assert [attempt.failure_streak for attempt in outcome.attempts] == [1, 2, 1, 2]
    assert ["failed twice" in text_of(each) for each in shown["repair"]] == [False, True, False]
    assert len(outcome.fired("repeated_failure", "nudge")) == 1
    assert outcome.status == "budget_exhausted"


def test_repair_that_tries_one_wrong_key_after_another_is_stopped(agent, site):
    workflow = flow(block("a", "extraction"), block("b", goal="{{ a.k0 }}"))
    guesses = [edit("change", "b", {"goal": f"{{{{ a.k{n} }}}}"}) for n in (1, 2, 3)]
    outcome = repair(agent, site, workflow, [gives({"total": 1}), *guesses])
    assert (outcome.guard, len(outcome.runs)) == ("repeated_failure", 1)


@pytest.mark.parametrize(
    ("answers", "status", "reason"),
    [
        ([step.answer(impossible=True, diagnosis="Closed.")], "terminated", "Closed."),
        ([edit("change", "z", {})] * 2, "failed", "there is no block 'z'"),
        ([edit("change", "b", {"gaol": "x"})] * 2, "failed", "block 'b', key `gaol`"),
        ([edit("remove", "a")] * 2, "failed", "no block that reads the data"),
        (
            [step.answer(edits=[DROP | {"label": it} for it in "bc"])] * 2,
            "failed",
            "nothing to run",
        ),
        ([edit("remove", "z"), AGAIN, DONE, DONE], "completed", "Done."),
        ([step.context_overflow()], "loop_error", "after attempt 1"),
    ],
)
def test_each_way_a_repair_ends_has_its_true_status(agent, site, answers, status, reason):
    outcome = repair(agent, site, THREE, [gives(1), FAILS, *answers])
    assert outcome.status == status
    assert reason in outcome.reason


def test_the_attempts_of_a_repair_share_one_budget(agent, site):
    outcome = repair(agent, site, flow(block("a")), [FAILS, AGAIN, FAILS], max_turns=3)
    assert (outcome.status, outcome.cap_trip) == ("budget_exhausted", "turns")


@pytest.mark.parametrize(
    ("output", "is_suspicious"),
    [(None, True), ({"rows": [], "name": " "}, True), ({"total": 0}, False), (False, False)],
)
def test_repair_takes_no_data_for_a_failure_but_zero_for_data(agent, site, output, is_suspicious):
    workflow = flow(block("rows", "extraction"), for_loop("{{ rows }}", block("a", "extraction")))
    outcome = repair(agent, site, workflow, [gives(["x"]), gives(output)], max_attempts=1)
    assert outcome.status == ("budget_exhausted" if is_suspicious else "completed")
    assert bool(outcome.failure and outcome.failure.suspicious) == is_suspicious
