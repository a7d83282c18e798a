import re
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal

import pytest

from pytest_taskv3.loop.conversation import ModelError, Reply
from pytest_taskv3.models import step
from pytest_taskv3.models.function import FunctionModel
from pytest_taskv3.models.scripted import ScriptedModel
from pytest_taskv3.support.errors import Taskv3Error
from tests.models.talk import PAGE, QUESTION, after, calls_of

OBSERVED = after(("observe", PAGE))


def played(turn, request=OBSERVED):
    return calls_of(ScriptedModel([turn]).complete(request))


@pytest.mark.parametrize(
    ("turn", "name", "args"),
    [
        (step.click("button", "Place order"), "click", {"selector": "ref=4"}),
        (step.click("button", re.compile("^Place")), "click", {"selector": "ref=4"}),
        (step.click("button", "Remove", within="Red mug"), "click", {"selector": "ref=3"}),
        (step.hover("button", "Remove", nth=-2), "hover", {"selector": "ref=2"}),
        (
            step.type("textbox", None, "ada", press_enter=True),
            "type",
            {"selector": "ref=1", "text": "ada", "press_enter": True},
        ),
        (
            step.select_option("combobox", "Country", ["Norway"]),
            "select_option",
            {"selector": "ref=5", "labels": ["Norway"]},
        ),
        (
            step.drag(("button", "Remove", "Blue"), ("textbox", "Email")),
            "drag",
            {"selector": "ref=2", "target": "ref=1"},
        ),
        (step.press_key("Escape"), "press_key", {"key": "Escape"}),
        (step.call("mine", tool="saw"), "mine", {"tool": "saw"}),
    ],
)
def test_a_step_becomes_a_call(turn, name, args):
    assert played(turn) == [(name, args)]


def test_values_are_read_from_what_was_seen():
    output = {"orders": [lambda seen: seen.search(r"ORD-(\d+)")], "total": Decimal("38.00")}
    [(_, args)] = played(step.finish("completed", "Bought.", output))
    assert args["extracted_output"] == {"orders": ["4711"], "total": "38.00"}


def test_only_the_latest_observation_counts():
    request = after(("observe", PAGE), ("observe", 'url=/next\nref=9 button "Pay"'))
    assert played(step.click("button", "Pay"), request) == [("click", {"selector": "ref=9"})]
    with pytest.raises(Taskv3Error, match="No control matches"):
        played(step.click("button", "Place order"), request)


def test_a_menu_that_a_click_listed_counts_and_raw_page_text_does_not():
    request = after(
        ("observe", PAGE),
        ("click", 'A menu opened:\nref=8 menuitem "Rename"'),
        ("get_html", 'ref=4 menuitem "Rename"'),
    )
    assert played(step.click("menuitem", "Rename"), request) == [("click", {"selector": "ref=8"})]


def test_a_legend_gives_marks_to_the_tools_that_take_them():
    request = after(("observe", PAGE), ("look", 'mark=2 button "Place order"'))
    turn = [step.click("button", "Place order"), step.hover("button", "Place order")]
    assert played(turn, request) == [("click", {"mark": 2}), ("hover", {"selector": "ref=4"})]


def test_the_last_row_needs_its_text_on_the_page():
    request = after(("observe", 'url=/\ntext "Red mug"\nref=3 button "Remove"'))
    assert played(step.click("button", "Remove", within="Red mug"), request)
    with pytest.raises(Taskv3Error, match="No control matches"):
        played(step.click("button", "Remove", within="Blue mug"), request)


@pytest.mark.parametrize(
    ("turn", "request_", "message"),
    [
        (step.click("button", "Place Order"), OBSERVED, 'nearest are:\n  ref=4 button "Place o'),
        (step.click("button", "Remove"), OBSERVED, "(?s)2 controls match.*Blue mug.*Red mug"),
        (step.click("button", "Remove", nth=2), OBSERVED, "No control matches"),
        (step.click("button", "Remove", nth=-3), OBSERVED, "No control matches"),
        (step.click("button", "Remove"), after(), r"Put step.observe\(\) in an earlier turn"),
        (step.say(lambda seen: seen.search("INV-")), OBSERVED, "Nothing .* matches /INV-/"),
        (step.answer(achieved=True), OBSERVED, "only answers a question"),
        (step.finish(), QUESTION, r"goal_check.*step.answer"),
    ],
)
def test_a_mistake_names_its_turn_and_remedy(turn, request_, message):
    with pytest.raises(Taskv3Error, match=message) as raised:
        played(turn, request_)
    assert str(raised.value).startswith("Turn 1 of the script")


@pytest.mark.parametrize(
    "turns", [["observe"], [step.observe], step.observe(), [[step.rate_limit(), step.observe()]]]
)
def test_what_is_not_a_script_is_refused_at_once(turns):
    with pytest.raises(Taskv3Error, match="turn"):
        ScriptedModel(turns)


def test_a_question_is_answered_through_its_tool():
    assert played(step.answer(achieved=True), QUESTION) == [("verdict", {"achieved": True})]


def test_missing_and_leftover_turns_are_errors():
    model = ScriptedModel([step.observe(), step.click("button", "Place order")])
    model.complete(after())
    with pytest.raises(Taskv3Error, match=r'from turn 2 \(click button "Place order"\)'):
        model.assert_finished()
    model.complete(OBSERVED)
    model.assert_finished()
    with pytest.raises(Taskv3Error, match=r"(?s)asks for another turn.*still sending"):
        model.complete(after(("finish", "The page is still sending.")))


def test_skip_passes_a_reply_and_the_attempts_that_failed_before_it():
    model = ScriptedModel([step.rate_limit(), step.observe(), step.say("second")])
    model.skip()
    assert model.complete(OBSERVED).text == "second"
    model.rewind()
    with pytest.raises(ModelError):
        model.complete(OBSERVED)


def test_faults():
    model = ScriptedModel([step.rate_limit(3), step.context_overflow(), step.broken_json("type")])
    for expected in [("transient", 3), ("overflow", None)]:
        with pytest.raises(ModelError) as raised:
            model.complete(OBSERVED)
        assert (raised.value.kind, raised.value.retry_after) == expected
    assert model.complete(OBSERVED).calls[0].malformed


def test_usage_grows_with_the_conversation_and_ignores_ports():
    usage = FunctionModel(lambda seen: step.observe()).complete
    other_port = after(("observe", PAGE.replace(":8000", ":54321")))
    assert usage(OBSERVED).usage == usage(other_port).usage
    assert usage(OBSERVED).usage.input_tokens > usage(after()).usage.input_tokens > 0


def test_a_function_gets_the_request_and_gives_steps_or_a_reply():
    def decide(seen):
        if not seen.observation:
            return Reply("Let me think.")
        return [step.say(f"turn {seen.turn}"), step.click("button", seen.lines[-2].name)]

    model = FunctionModel(decide)
    assert model.complete(after()) == Reply("Let me think.")
    reply = model.complete(replace(OBSERVED, timeout=5))
    assert (reply.text, calls_of(reply)) == ("turn 2", [("click", {"selector": "ref=4"})])


def test_naming_any_model_does_not_import_openai():
    code = (
        "import sys\n"
        "from pytest_taskv3.models import factory, function, live, scripted, step\n"
        "factory.load_model('console'), live.OpenAIModel('gpt-5')\n"
        "assert not {'openai', 'httpx2'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
