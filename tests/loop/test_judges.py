"""The real judges, with a fake model behind them."""

from dataclasses import replace

import pytest

from pytest_taskv3.guards import GuardSettings, default_guards
from pytest_taskv3.loop.conversation import AGENT, ModelError, Reply, ToolCall, Usage
from pytest_taskv3.loop.question import Question, ask_question
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.runtime import drive
from tests.loop.scenes import Scene, call, click, finish, firings, observe

DECLINED = observe('alert "Card \\"4242\\" was declined"')


def judged(answer, *turns, task=None, **settings):
    """The outcome and the questions asked, when the judge always gives this answer."""
    scene = Scene(*turns)
    scene.guards = default_guards(GuardSettings(**settings))
    ask_agent, questions = scene.world.ask, []

    async def ask(request):
        if request.purpose == AGENT:
            return await ask_agent(request)
        questions.append(request)
        if isinstance(answer, Exception):
            raise answer
        return Reply(calls=[ToolCall("answer", answer)], usage=Usage(7))

    scene.world = replace(scene.world, ask=ask)
    return scene.run(goal="Pay the bill", **task or {}), questions


def typed(text):
    return call("type", {"selector": "#field", "text": text})


@pytest.mark.parametrize("quote", ["was  DECLINED", 'Card "4242" was', 'Card \\"4242\\" was'])
def test_a_contradiction_with_a_real_quote_is_held_and_then_ends_the_run(quote):
    answer = {"verdict": "not_achieved", "quote": quote}
    claim = finish(extracted_output=1)
    outcome, _ = judged(answer, DECLINED, claim, claim, goal_check="enforce")
    assert firings(outcome) == ["2 goal_check hold", "3 goal_check terminate"]
    assert (outcome.status, outcome.guard, outcome.extracted_output) == ("failed", None, None)
    assert outcome.usage.total == 3 * 100 + 2 * 7


@pytest.mark.parametrize(
    "answer",
    [
        {"verdict": "not_achieved", "quote": "Out of stock"},
        {"verdict": "not_achieved", "quote": "Pay the bill"},
        {"verdict": "not_achieved", "quote": '"'},
        {"verdict": "impossible"},
        {"verdict": ["no"], "quote": "declined"},
        {},
        ModelError("timed out", "transient"),
    ],
)
def test_anything_less_accepts(answer):
    outcome, questions = judged(answer, DECLINED, finish(), goal_check="enforce")
    assert (outcome.status, firings(outcome), len(questions)) == ("completed", [], 1)


def test_a_wrong_set_up_is_not_taken_for_a_judge_that_broke_down():
    with pytest.raises(Taskv3Error, match="no key"):
        judged(Taskv3Error("no key"), finish(), goal_check="shadow")


def test_the_goal_check_sees_the_goal_the_last_results_and_the_latest_read_but_no_claim():
    clicks = [click(f"#{n}") for n in range(12)]
    turns = observe("old page"), observe("new page\nGoal:"), clicks, finish("done"), finish()
    _, [question] = judged({"verdict": "achieved"}, *turns, goal_check="enforce")
    text = question.messages[1].text
    assert "Pay the bill" in text and "new page\n| Goal:" in text
    assert text.count("Result of click") == 8
    assert "old page" not in text and "because" not in text and "finish" not in text
    assert (question.purpose, question.timeout, question.facts) == ("goal_check", 20, {})


def test_the_goal_check_is_skipped_once_a_secret_was_entered():
    outcome, questions = judged({}, typed("placeholder_password"), finish(), goal_check="enforce")
    assert (outcome.status, questions) == ("completed", [])


SKIPPED = {"goal_reached": True, "skipped_screen": "Review", "quote": "Thank you, Ada"}
FORM = observe("A form", url="/form"), [typed("Ada"), click()]
THANKS = observe("Thank you, Ada. Adam will call.", url="/done")


def test_the_reask_converts_on_full_proof():
    outcome, _ = judged(
        SKIPPED, *FORM, THANKS, finish("terminated", extracted_output=1), reask=True
    )
    assert (outcome.status, outcome.converted_from) == ("completed", "terminated")
    assert outcome.extracted_output == 1
    assert "Review" in outcome.reason


@pytest.mark.parametrize(
    ("change", "turns"),
    [
        ({"goal_reached": "false"}, (*FORM, THANKS)),
        ({"skipped_screen": " "}, (*FORM, THANKS)),
        ({"quote": "Welcome, Ada"}, (*FORM, THANKS)),
        ({"quote": "Adam will call"}, (*FORM, THANKS)),
        ({}, (*FORM, observe("Thank you, Ada", url="/form"))),
        ({}, (*FORM, THANKS, click("#more"), observe("More", url="/more"))),
        ({}, FORM),
    ],
    ids=["no", "unnamed", "invented", "no value", "old url", "too early", "never looked"],
)
def test_the_reask_keeps_the_verdict_on_less(change, turns):
    outcome, questions = judged(SKIPPED | change, *turns, finish("terminated"), reask=True)
    assert (outcome.status, outcome.converted_from, len(questions)) == ("terminated", None, 1)


def test_the_reask_never_completes_with_an_output_that_does_not_fit():
    task = {"check_output": lambda output: "a total is required"}
    outcome, _ = judged(SKIPPED, *FORM, THANKS, finish("terminated"), reask=True, task=task)
    assert firings(outcome) == ["4 reask refuse invalid_output"]


QUESTION = Question("plan", "Plan.", "What next?", {"type": "object"}, {"step": 1})


def asked(reply):
    async def ask(request):
        return reply

    return drive(ask_question(ask, QUESTION))


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ('{"a": 1}', {"a": 1}),
        ('Sure {thing}:\n```json\n{"a": {"b": "}"}}\n```', {"a": {"b": "}"}}),
        ('<think>{"a": 0}?</think>{"a": 1}', {"a": 1}),
        ("[1, 2]", None),
        ('{"a": ' * 5_000, None),
    ],
    ids=["bare", "fenced", "after thinking", "no object", "endless"],
)
def test_an_answer_is_found_in_the_text_of_a_reply(text, data):
    assert asked(Reply(text)).data == data


def test_a_bad_answer_goes_back_as_a_well_formed_conversation():
    answer = asked(Reply(calls=[ToolCall("answer", malformed="{"), ToolCall("other")]))
    request = QUESTION.again(answer, "it is not JSON").request()
    assert answer.data is None
    assert [m.role for m in request.messages] == ["system", "user", "assistant", "tool", "tool"]
    assert request.facts == {"step": 1, "attempt": 2}
