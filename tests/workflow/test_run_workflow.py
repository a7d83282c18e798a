import pytest

from pytest_taskv3 import ScriptedModel, Taskv3Error, step
from tests.workflow.scripts import DONE, FAILS, block, flow, for_loop, gives, text_of, watched

TOLERANT = {"continue_on_failure": True}


def run(agent, site, workflow, turns, **options):
    return agent.run_workflow(workflow, url=site.url, model=ScriptedModel(turns), **options)


@pytest.mark.parametrize(
    ("blocks", "turns", "status"),
    [
        ([block("a"), block("b")], [FAILS], "failed"),
        ([block("a", **TOLERANT), block("b")], [FAILS, DONE], "completed"),
        ([block("a"), block("b", **TOLERANT)], [DONE, FAILS], "failed"),
        ([for_loop([1, 2, 3], block("a")), block("b")], [DONE, FAILS], "failed"),
        ([for_loop([1, 2], block("a", **TOLERANT)), block("b")], [FAILS, DONE, DONE], "completed"),
        ([for_loop([1], block("a"), **TOLERANT), block("b")], [FAILS, DONE], "completed"),
        ([for_loop([], block("a"), allow_empty=True)], [], "completed"),
    ],
)
def test_a_failed_block_ends_a_workflow_unless_it_may_continue(agent, site, blocks, turns, status):
    assert run(agent, site, flow(*blocks), turns).status == status


def test_cancellation_ends_a_workflow_whatever_its_blocks_say(agent, site):
    workflow = flow(for_loop([1, 2], block("a", **TOLERANT), **TOLERANT), block("b"))
    turns = [step.navigate("/next")]
    outcome = run(agent, site, workflow, turns, after_actions=lambda answers: agent.cancel())
    assert (outcome.status, len(outcome.runs)) == ("canceled", 1)


def test_workflow_outputs_reach_later_blocks_and_nested_loops(agent, site, shown):
    cell = block("cell", "task", goal="{{ row.id }}/{{ current_value }}", extract="Read")
    row = block("row", "extraction", url="/rows/{{ current_value.id }}")
    inner = for_loop("{{ current_value.cells }}", cell, label="cells")
    last = block("sum", "extraction", goal="Add {{ each.0.output | map(attribute='output') }}")
    workflow = flow(block("table", "extraction"), for_loop("{{ table.items }}", row, inner), last)
    table = {"items": [{"id": "r1", "cells": ["x", "y"]}]}
    turns = [gives(table), gives({"id": "R1"}), gives(1), gives(2), gives("3")]

    outcome = agent.run_workflow(workflow, url=site.url, model=watched(turns, shown), output=int)

    goals = [text_of(request).splitlines()[0] for request in shown["agent"][2:]]
    assert goals == ["Goal: R1/x", "Goal: R1/y", "Goal: Add [1, 2]"]
    assert site.visits == ["/", "/rows/r1", "/rows/r1"]
    assert outcome.extracted_output == 3


def test_a_workflow_fails_on_an_output_that_is_not_there_or_does_not_fit(agent, site):
    workflow = flow(block("a", "extraction"), block("b", goal="Pay {{ a.totl }}"))
    outcome = run(agent, site, workflow, [gives({"total": 1})])
    assert outcome.failure.category == "PARAMETER_BINDING_ERROR"
    assert "Block 'b': in `goal`, there is no 'totl'" in outcome.reason
    outcome = run(agent, site, flow(block("a", "extraction")), [gives("many")], output=int)
    assert (outcome.status, outcome.failure.category) == ("failed", "DATA_EXTRACTION_FAILURE")


def test_a_bad_link_fails_only_its_own_value_of_a_workflow(agent, site):
    elsewhere = site.url.replace("127.0.0.1", "localhost") + "/elsewhere"
    links = ["a", "/gone", "/circle", elsewhere, "javascript:void(0)", "http://[", "../b"]
    workflow = flow(for_loop(links, block("visit", **TOLERANT), links=True, url="/list/"))

    outcome = run(agent, site, workflow, [DONE, DONE])

    visits = outcome.blocks[0].blocks
    assert [it.category for it in visits] == [None, *["NAVIGATION_FAILURE"] * 5, None]
    assert visits[0].value == f"{site.url}/list/a"
    assert (outcome.status, site.visits) == ("completed", ["/list/a", "/gone", "/b"])


def test_a_workflow_moves_to_the_given_site_and_needs_one(agent, site):
    with pytest.raises(Taskv3Error, match="block 'a', key `url`: there is no site"):
        agent.run_workflow(flow(block("a", url="/start")), model=ScriptedModel([]))
    old = "http://127.0.0.1:9"
    workflow = flow(block("a", url=f"{old}/start"), block("b", url=f"{old}/more"))
    run(agent, site, workflow, [DONE, DONE])
    assert site.visits == ["/start", "/more"]


def test_a_workflows_blocks_share_one_budget(agent, site):
    workflow = flow(*(block(name, **TOLERANT) for name in "abc"))
    look = step.observe()
    outcome = run(agent, site, workflow, [look, DONE, look, look], max_turns=3)
    assert (outcome.status, outcome.cap_trip) == ("budget_exhausted", "turns")
    assert [each.turns for each in outcome.runs] == [2, 2], "the last is its final turn"


def test_a_workflows_step_cap_is_each_blocks_own(agent, site):
    press = step.press_key("Tab")
    workflow = flow(block("a", max_action_steps=1, **TOLERANT), block("b"), block("c"))
    ten = [step.press_key(f"F{number}") for number in range(1, 11)]
    outcome = run(agent, site, workflow, [press, press, press, DONE, *ten, press, press])
    assert [each.action_steps for each in outcome.runs] == [1, 0, 10]
    assert (outcome.status, outcome.cap_trip) == ("budget_exhausted", "steps")


def test_what_a_value_of_a_workflow_is_sent_does_not_grow_with_the_loop(agent, site, shown):
    workflow = flow(for_loop("{{ names }}", block("greet")), parameters={"names": None})
    for names in (["a", "b"], ["a", "b", "c", "d", "e"]):
        model = watched([DONE] * len(names), shown)
        agent.run_workflow(workflow, {"names": names}, url=site.url, model=model)
    assert len({len(text_of(request)) for request in shown["agent"]}) == 1
