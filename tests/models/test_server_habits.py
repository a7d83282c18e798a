"""What servers are reported to do, one test a habit."""

import json
import warnings
from dataclasses import replace

import pytest

from pytest_taskv3.loop.conversation import Message, ModelError, ModelRequest
from pytest_taskv3.models import step
from pytest_taskv3.support.errors import Taskv3Error
from tests.models.talk import OPENING, PAGE, QUESTION, TOOLS, after, calls_of, converse

SCRIPT = [step.observe(), [step.click("button", "Place order"), step.observe()], step.finish()]
CALLS = [
    [("observe", {})],
    [("click", {"selector": "ref=4"}), ("observe", {})],
    [("finish", {"status": "completed", "reason": "Done."})],
]
CLICK = [("click", {"selector": "ref=4"})]


def completion(**message):
    return {"choices": [{"message": {"role": "assistant", **message}}]}


@pytest.mark.parametrize(
    ("api", "quirk", "refusals"),
    [
        ("auto", "tools_need_responses", 1),
        ("chat", "no_sampling_parameters", 0),
        ("chat", "signatures", 0),
        ("chat", "reasoning_content", 0),
        ("chat", "no_reasoning_content", 1),
        ("chat", "tool_name", 1),
        ("chat", "no_tool_name", 0),
        ("chat", "empty_ids", 0),
        ("chat", "repeated_ids", 0),
        ("chat", "object_arguments", 0),
        ("chat", "text_calls", 0),
        ("chat", "no_usage", 0),
        ("chat", "fills_optionals", 0),
        ("chat", "no_strict", 1),
        ("responses", "no_sampling_parameters", 0),
        ("responses", "reasoning_items", 0),
        ("responses", "no_include", 1),
        ("responses", "empty_ids", 0),
        ("responses", "repeated_ids", 0),
        ("responses", "object_arguments", 0),
        ("responses", "no_usage", 0),
        ("responses", "fills_optionals", 0),
    ],
)
def test_a_run_is_the_same_and_adapts_at_most_once(served, api, quirk, refusals):
    model, server = served(SCRIPT, quirk, api=api)
    replies = converse(model, 3)
    assert [calls_of(reply) for reply in replies] == CALLS
    assert all(reply.usage.input_tokens and reply.usage.output_tokens for reply in replies)
    assert len(server.requests) == 3 + refusals


@pytest.mark.parametrize(
    ("api", "quirk", "given"),
    [
        ("chat", "signatures", "signed"),
        ("chat", "reasoning_content", "thought"),
        ("responses", "reasoning_items", "sealed-rs_"),
    ],
)
def test_what_the_server_gave_comes_back(served, api, quirk, given):
    model, server = served(SCRIPT, quirk, api=api)
    replies = converse(model, 3)
    last = server.requests[-1].body
    assert json.dumps(last).replace(f"{given}-", given).count(f'"{given}0"') == 1
    assert json.dumps(last).replace(f"{given}-", given).count(f'"{given}1"') == 1
    assert last.get("store") is (False if api == "responses" else None)
    assert not any(made in repr(replies) for made in ("call_server", "fc_", "resp_", "chatcmpl"))


def test_a_name_that_was_needed_is_dropped_when_refused(served):
    model, server = served(SCRIPT, "tool_name")
    messages = list(OPENING)
    converse(model, 2, messages)
    server.quirks = {"no_tool_name"}
    assert calls_of(converse(model, 1, messages)[0]) == CALLS[2]


def test_a_server_that_wants_it_both_ways_is_not_asked_for_ever(served):
    model, server = served(SCRIPT, "tool_name", "no_tool_name")
    with pytest.raises(ModelError, match="name"):
        model.complete(after(("observe", PAGE)))
    assert len(server.requests) == 2


def test_chat_by_choice_says_which_setting_to_change(served):
    model, server = served(SCRIPT, "tools_need_responses", api="chat", reasoning_effort="low")
    with pytest.raises(Taskv3Error, match="taskv3_api = responses"):
        model.complete(after())
    assert ["reasoning_effort" in request.body for request in server.requests] == [True, False]


@pytest.mark.parametrize("quirk", ["no_tool_choice", "no_tool_choice_404"])
def test_a_refused_tool_choice_is_left_to_the_loop_but_dropped_for_a_question(served, quirk):
    model, server = served([step.observe(), *[step.answer(achieved=True)] * 2], quirk)
    with pytest.raises(ModelError) as raised:
        model.complete(after(optional=frozenset({"tool_choice"})))
    assert raised.value.kind == "fatal"
    assert model.complete(after()).calls
    assert model.complete(QUESTION).calls and model.complete(QUESTION).calls
    assert len(server.requests) == 5


@pytest.mark.parametrize("api", ["chat", "responses"])
def test_broken_arguments_are_reported_and_not_sent_back(served, api):
    model, _ = served([step.broken_json("click", '{"selector": '), step.finish()], api=api)
    broken, following = converse(model, 2)
    assert broken.calls[0].malformed == '{"selector": '
    assert following.calls[0].name == "finish"


@pytest.mark.parametrize(
    ("arguments", "args", "malformed"),
    [
        ("", {}, None),
        (None, {}, None),
        ("null", {}, None),
        (json.dumps('{"mark": 2}'), {"mark": 2}, None),
        ('{"selector": "a\nb"}', {"selector": "a\nb"}, None),
        ("[1]", {}, "[1]"),
        (7, {}, "7"),
    ],
)
def test_arguments_in_other_shapes(served, arguments, args, malformed):
    model, server = served([])
    call = {"function": {"name": "click", "arguments": arguments}}
    server.answer_next(200, completion(tool_calls=[call]))
    [call] = model.complete(after()).calls
    assert (call.args, call.malformed) == (args, malformed)


@pytest.mark.parametrize(
    ("content", "calls"),
    [
        ('{"name": "click", "parameters": {"selector": "ref=4"}}', CLICK),
        ('Now:\n```json\n{"name": "click", "arguments": {"selector": "ref=4"}}\n```', CLICK),
        ('[TOOL_CALLS] [{"name": "click", "arguments": {"selector": "ref=4"}}]', CLICK),
        ('<function=click>{"selector": "ref=4"}</function>', CLICK),
        (
            "<tool_call>\n<function=type>\n<parameter=mark>\n2\n</parameter>\n"
            "<parameter=text>\n42\n</parameter>\n</function>\n</tool_call>",
            [("type", {"mark": 2, "text": "42"})],
        ),
        ([{"type": "text", "text": '<tool_call>{"name": "observe"}'}], [("observe", {})]),
        ('<think><tool_call>{"name": "observe"}</tool_call></think>No.', []),
        ('The page says {"name": "click", "arguments": {}}.', []),
        ('{"name": "Ada Example"}', []),
    ],
)
def test_a_call_written_as_text(served, content, calls):
    model, server = served([])
    server.answer_next(200, completion(content=content))
    reply = model.complete(after())
    assert calls_of(reply) == calls
    assert "arguments" not in reply.text if calls else reply.text == content


def test_a_broken_call_written_as_text_is_reported_as_broken(served):
    model, server = served([])
    server.answer_next(200, completion(content='<tool_call>{"name": "click", "argu'))
    [call] = model.complete(after()).calls
    assert call.name == "click" and call.malformed


@pytest.mark.parametrize(
    ("api", "body"),
    [("chat", {"choices": []}), ("chat", {"choices": None}), ("responses", {"output": []})],
)
def test_an_empty_answer_is_worth_a_retry(served, api, body):
    model, server = served([], api=api)
    server.answer_next(200, body)
    with pytest.raises(ModelError) as raised:
        model.complete(after())
    assert raised.value.kind == "transient"


@pytest.mark.parametrize("quirk", ["errors_in_200", "array_errors"])
def test_errors_in_other_envelopes_mean_the_same(served, quirk):
    model, _ = served([step.rate_limit(2), step.context_overflow(), *SCRIPT], quirk, "no_strict")
    for kind in ("transient", "overflow"):
        with pytest.raises(ModelError, match=r"^HTTP 4\d\d: [^{]+$") as raised:
            model.complete(after())
        assert raised.value.kind == kind
    assert model.complete(after()).calls


@pytest.mark.parametrize("api", ["chat", "responses"])
def test_a_refused_image_is_replaced_by_a_note(served, api):
    model, server = served([step.observe()], "no_images", api=api)
    request = after(("look", "mark=1"))
    shown = Message("user", "The screenshot.", image=b"jpeg")
    assert model.complete(replace(request, messages=[*request.messages, shown])).calls
    assert "cannot be shown" in json.dumps(server.requests[-1].body)


def test_silently_dropped_messages_are_warned_of(served):
    model, server = served([step.observe()] * 2)
    long = ModelRequest([*OPENING, Message("user", "word " * 3000)], TOOLS)
    with warnings.catch_warnings(action="error"):
        model.complete(long)
    server.quirks = {"small_window"}
    with pytest.warns(UserWarning, match="OLLAMA_CONTEXT_LENGTH"):
        model.complete(long)
