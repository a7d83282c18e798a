"""What the loop tells the world around it."""

import logging
import subprocess
import sys
from dataclasses import replace

import jsonschema
import pytest

from pytest_taskv3.loop.compaction import ELIDED
from pytest_taskv3.loop.conversation import ModelError
from pytest_taskv3.loop.finish import finish_spec
from pytest_taskv3.loop.limits import Limits
from pytest_taskv3.loop.tools import ToolResult
from pytest_taskv3.support.errors import Taskv3Error
from tests.conformance.adapter import words_of
from tests.loop.scenes import Scene, answers, call, click, finish, notes, observe


def test_the_outcome_counts_and_lists_what_ran():
    scene = Scene(
        [],
        [call("navigate"), click("#a"), click("#b", status="error"), click("#c")],
        finish(),
        call_params=["tool_choice"],
    )
    act = scene.world.run_tool

    async def slowly(tool, args):
        await scene.world.clock.sleep(2)
        return await act(tool, args)

    scene.world = replace(scene.world, run_tool=slowly)
    outcome = scene.run()
    assert [(action.tool, action.target, action.ok) for action in outcome.actions] == [
        ("navigate", None, True),
        ("click", "#a", True),
        ("click", "#b", False),
    ]
    assert outcome.billable_actions == ["click"]
    assert (outcome.no_tool_call_turns, outcome.usage.total) == (1, 300)
    assert outcome.tool_seconds == pytest.approx(3 * 2 + 0.7), "three tools and the settle gate"
    assert outcome.tool_choice_in_effect
    assert repr(outcome) == "<LoopOutcome completed in 3 turns: 'because'>"


def test_a_counter_that_never_ran_is_absent():
    assert Scene(finish()).run().telemetry == {}
    telemetry = Scene(observe(), observe(), finish()).run().telemetry
    assert (telemetry["peak_identical_reads"], telemetry["elisions"]) == (2, 1)
    assert "peak_action_streak" not in telemetry


def test_each_entry_is_reported_before_the_next_thing_happens():
    scene, events = Scene([observe(), click()], [], finish()), []
    act = scene.world.run_tool

    async def run_tool(tool, args):
        events.append(tool.name)
        return await act(tool, args)

    scene.world = replace(scene.world, on_entry=events.append, run_tool=run_tool)
    reply, first, second, *rest = scene.run().transcript
    assert events == [reply, "observe", first, "click", second, *rest]


def test_callbacks_come_before_a_submit_and_after_each_round_of_actions():
    events = []
    scene = Scene(observe(), [call("type"), click(page={"fingerprint": "f1"})], [click(), finish()])

    async def after_actions(ran):
        events.append([answer.call.name for answer in ran])

    def before_submit(made):
        events.append((made.name, scene.stage.page.state["fingerprint"]))

    scene.run(before_submit=before_submit, after_actions=after_actions)
    assert events == [("click", "f0"), ["type", "click"], ("click", "f1"), ["click"]]


def test_one_log_record_a_call_holds_no_page_text_or_argument(caplog):
    batch = [observe("PRIVATE"), call("type", {"text": "PRIVATE"}), call("PRIVATE"), finish()]
    with caplog.at_level(logging.INFO, "pytest_taskv3"):
        Scene(batch).run()
    assert [record.taskv3["tool"] for record in caplog.records] == [
        "observe",
        "type",
        "unknown",
        "finish",
    ]
    assert caplog.messages[0] == "turn 1: observe ok in 0.00 s"
    assert "PRIVATE" not in repr([vars(record) for record in caplog.records])


@pytest.mark.parametrize(("retry_after", "waited"), [(None, 1 + 2), (7, 7 + 7), (9e9, 60 + 60)])
def test_retries_wait_as_long_as_the_server_asks_within_reason(retry_after, waited):
    async def ask(request):
        raise ModelError("429 slow down", "transient", retry_after)

    scene = Scene()
    scene.world = replace(scene.world, ask=ask)
    outcome = scene.run()
    assert (outcome.status, scene.world.clock.now()) == ("loop_error", waited)
    assert "429 slow down" in outcome.reason


def test_a_dropped_parameter_stays_dropped():
    first = {"calls": [observe()], "errors": ["fatal"]}
    scene = Scene(first, call_params=["tool_choice", "reasoning_effort"])
    scene.run()
    assert [request.optional for request in scene.stage.requests[1:]] == [{"tool_choice"}] * 2


def test_an_output_that_does_not_fit_goes_back_but_only_for_completed():
    def check(output):
        return None if output == 38 else "a number is required"

    outcome = Scene(finish(extracted_output="x"), finish(extracted_output=38)).run(
        check_output=check
    )
    assert (words_of(outcome), outcome.guard_firings) == (["error", "ok"], [])
    assert "a number is required" in answers(outcome)[0].result.text
    assert Scene(finish("failed")).run(check_output=check).turns == 1


def test_references_in_the_output_schema_still_resolve():
    schema = {"type": "array", "items": {"$ref": "#/$defs/N"}, "$defs": {"N": {"type": "integer"}}}
    validator = jsonschema.Draft202012Validator(finish_spec(schema).parameters)
    assert validator.is_valid(finish(extracted_output=[1])["args"])
    assert not validator.is_valid(finish(extracted_output=["1"])["args"])


def test_malformed_arguments_never_reach_the_tool():
    broken = call("type", malformed='{"text": ', page={"cancel": True})
    outcome = Scene([broken, click()], finish()).run()
    assert (words_of(outcome), outcome.action_steps) == (["error skipped", "ok"], 0)


def test_an_image_goes_with_the_next_request_only():
    scene = Scene(call("look"), call("wait"))
    scene.run()
    images = [sum(bool(m.image) for m in request.messages) for request in scene.stage.requests]
    assert images == [0, 1, 0]


def test_notes_follow_the_answers_in_one_message():
    batch = [observe(), observe(), click()]
    scene = Scene(batch, batch, batch, limits={"max_turns": 3})
    sent = notes(scene.run())
    assert [note.kind for note in sent] == ["perception_stall", "action_loop", "final_turn"]
    *_, answer, last = scene.stage.requests[-1].messages
    assert (answer.role, last.role) == ("tool", "user")
    assert last.text == "\n\n".join(note.text for note in sent)


def test_what_appeared_survives_elision_and_the_transcript_keeps_all():
    async def run_tool(tool, args):
        return ToolResult("the page", delta="Saved")

    scene = Scene(observe(), observe())
    scene.world = replace(scene.world, run_tool=run_tool)
    outcome = scene.run()
    elided = outcome.messages[3].text
    assert elided.startswith(ELIDED) and "observe()" in elided and elided.endswith("\nSaved")
    assert answers(outcome)[0].result.text == "the page"


def test_a_run_with_no_page_passes_the_gates():
    scene = Scene(click(), finish("failed"))
    scene.world = replace(scene.world, page=None)
    assert words_of(scene.run()) == ["ok", "ok"]


@pytest.mark.parametrize("name", ["finish", "click"])
def test_a_tool_cannot_take_a_name_twice(name):
    scene = Scene()
    scene.stage.tools.append(replace(scene.stage.tools[0], name=name))
    with pytest.raises(Taskv3Error, match=f"already a tool named '{name}'"):
        scene.run()


@pytest.mark.parametrize(
    ("given", "caps"),
    [
        ({}, (80, 300, 1_500_000)),
        ({"max_action_steps": 5}, (80, 300, 1_500_000)),
        ({"max_action_steps": 40}, (240, 1_000, 2_500_000)),
        ({"max_action_steps": 200}, (1_200, 5_000, 6_000_000)),
        ({"max_action_steps": 40, "max_turns": 7, "max_tokens": 9}, (7, 1_000, 9)),
    ],
)
def test_caps_that_were_not_given_are_sized_by_the_step_cap(given, caps):
    limits = Limits.of(**given)
    assert (limits.max_turns, limits.max_tool_calls, limits.max_tokens) == caps


@pytest.mark.parametrize("value", [-1, 2.5, "3", True])
def test_a_wrong_limit_is_refused_by_name(value):
    with pytest.raises(Taskv3Error, match="max_turns must be a whole number"):
        Limits.of(max_turns=value)


def test_the_loop_and_its_guards_import_nothing_heavy():
    script = (
        "import sys, pytest_taskv3.guards, pytest_taskv3.loop.run;"
        "print({'pydantic', 'playwright', 'openai', 'asyncio'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], encoding="utf-8") == "set()\n"
