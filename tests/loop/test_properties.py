"""What holds whatever a model replies."""

import json
from itertools import pairwise

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pytest_taskv3.browser.traits import TRAITS
from pytest_taskv3.loop.compaction import ELIDED, UNCHANGED
from pytest_taskv3.loop.transcript import Replied
from tests.loop.scenes import Scene, answers, call, get_html, notes, observe

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=300,
    suppress_health_check=list(HealthCheck),
)
pick = st.sampled_from

JUNK = [None, True, 0, 3, -1.5, "", " ", "#a", "#b", "Enter", "placeholder_pw", "\ud800", [], [{}]]
JUNK += [{"a": ["placeholder_pw"]}, "completed", "failed", "terminated", "http://[broken"]
NAMES = ["selector", "mark", "text", "key", "press_enter", "url", "status", "extracted_output"]
EFFECTS = [{}, {}, {"navigated": True}, {"url_moved": True}, {"download": "new"}]
EFFECTS += [{"navigated": True, "dead_end": 404}, {"not_ready": True}, {"stop_batch": True}]
PAGES = [{}] * 8 + [{"refresh": True}, {"reload_fails": True}, {"probes_fail": True}]
PAGES += [{"rendering": True}, {"pending": "…"}, {"verification": "failed"}, {"document": "d1"}]

calls = st.fixed_dictionaries(
    {
        "tool": pick([*TRAITS, "finish", "finish", "click", "", "no such tool"]),
        "args": st.dictionaries(pick(NAMES), pick(JUNK), max_size=3),
        "malformed": pick([None] * 6 + ['{"selector": ', "[1]", "null"]),
        "status": pick(["ok", "ok", "ok", "error", "refused", "raise"]),
        "effects": pick(EFFECTS),
        "page": pick(PAGES),
    }
)
turns = st.fixed_dictionaries(
    {
        "calls": st.lists(calls, max_size=4),
        "errors": pick([[]] * 12 + [["transient"], ["fatal"], ["transient"] * 3]),
    }
)
limits = st.fixed_dictionaries(
    {"max_turns": st.integers(0, 14), "max_tool_calls": pick([0, 5, 300, 300, 300])},
    optional={"max_action_steps": st.integers(0, 4), "max_tokens": pick([0, 900])},
)
options = st.fixed_dictionaries(
    {},
    optional={
        "read_only": st.just(True),
        "single_action": st.just(True),
        "require_download": st.just(True),
        "goal_check": pick(["shadow", "enforce"]),
        "goal_verdicts": st.just(["not_achieved", "error", "impossible"]),
        "reask": pick(["convert", "error"]),
        "call_params": st.just(["tool_choice"]),
    },
)


@seeded
@given(st.lists(turns, min_size=1, max_size=6), limits, options)
def test_the_loop_ends_and_every_call_has_one_answer(script, limits, options):
    # The model repeats itself for longer than any cap, so only the loop can end the run.
    scene = Scene(*script * 20, limits=limits, **options)
    outcome = scene.run()

    assert outcome.turns <= limits["max_turns"] + 1
    made = [
        (entry.turn, id(call))
        for entry in outcome.transcript
        if isinstance(entry, Replied)
        for call in entry.reply.calls
    ]
    assert [(answer.turn, id(answer.call)) for answer in answers(outcome)] == made
    for messages in [*(request.messages for request in scene.stage.requests), outcome.messages]:
        owed = 0
        for message in messages:
            assert (message.role == "tool") == (owed > 0)
            owed += len(message.calls) - (message.role == "tool")
        assert owed == 0

    # The fake tools answer with their status; whatever else is there, the loop wrote.
    for answer in answers(outcome):
        if answer.result.text != answer.result.status and answer.result.read is None:
            assert json.dumps(answer.result.facts) not in ("null", "{}")
    for note in notes(outcome):
        assert note.kind and note.text not in json.dumps(note.facts)


reads = st.one_of(
    st.builds(
        get_html,
        pick(["#a", "#a", "#b", "#c"]),
        pick("xxy"),
        pick([10, 14_000, 14_000, 14_000, 21_000]),
        page=pick([{}] * 6 + [{"document": "d0"}, {"document": "d1"}]),
    ),
    st.builds(get_html, pick(["#a", "#b", "#c", "#d"]), st.just("x"), st.just(14_000)),
    st.builds(observe, pick("ab")),
    st.just(call("look", read={"state": "legend"})),
)


@seeded
@given(st.lists(st.lists(reads, min_size=1, max_size=3), min_size=5, max_size=12))
def test_compaction_loses_nothing_that_the_model_still_needs(script):
    scene = Scene(*script, thresholds={"stall_terminate_after": None})
    outcome = scene.run()
    results = answers(outcome)

    for turn, request in enumerate(scene.stage.requests):
        shown = [message.text for message in request.messages if message.role == "tool"]
        for at, (answer, text) in enumerate(zip(results, shown, strict=False)):
            alike = [
                (index, shown[index])
                for index, other in enumerate(results[: len(shown)])
                if (other.call.name, other.call.args) == (answer.call.name, answer.call.args)
                and not shown[index].startswith((ELIDED, UNCHANGED))
            ]
            if text.startswith(UNCHANGED):
                above = [full for index, full in alike if index < at]
                assert above and above[-1].endswith(answer.result.text)
            elif not text.startswith(ELIDED):
                assert text.endswith(answer.result.text)
            elif answer.turn == turn:
                # Of unseen answers only a marker can go, and only for its text further down.
                assert answer.call.name == "get_html"
                assert answer.result.text in [old.result.text for old in results if old.turn < turn]
                assert any(i > at and full == answer.result.text for i, full in alike)


@seeded
@given(st.lists(st.builds(get_html, pick(["#a", "#b"]), pick("xy"), pick([9, 2_000])), max_size=15))
def test_between_epochs_a_request_is_a_prefix_of_the_next(script):
    scene = Scene(*script, [])
    scene.run()
    for earlier, later in pairwise(request.messages for request in scene.stage.requests):
        assert later[: len(earlier)] == earlier
