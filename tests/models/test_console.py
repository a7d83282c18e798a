import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_taskv3.loop.conversation import Message
from pytest_taskv3.models.console import ConsoleModel
from pytest_taskv3.models.console_syntax import parse_calls
from pytest_taskv3.support.errors import Taskv3Error
from tests.models.talk import PAGE, QUESTION, TOOLS, after, calls_of, converse

CLICK = ("click", {"selector": "ref=4"})


def console(typed, **options):
    shown = io.StringIO()
    return ConsoleModel(io.StringIO(typed), shown, **options), shown


@pytest.mark.parametrize(
    ("line", "calls"),
    [
        ("click 4", [CLICK]),
        ("Click ref=4;obs;", [CLICK, ("observe", {})]),
        ("click selector=ref=4", [CLICK]),
        ('click {"selector": "ref=4"}', [CLICK]),
        ('[{"name": "click", "arguments": {"selector": "ref=4"}}]', [CLICK]),
        ('click text="Buy now"', [("click", {"selector": 'text="Buy now"'})]),
        ("click [name=buy]", [("click", {"selector": "[name=buy]"})]),
        ("type 1 O'Brien and co", [("type", {"selector": "ref=1", "text": "O'Brien and co"})]),
        ("type mark=2 007 enter=yes", [("type", {"mark": 2, "text": "007", "press_enter": True})]),
        ("type '#a b' \"x; y=\\n\"", [("type", {"selector": "#a b", "text": "x; y=\n"})]),
        ("drag 1 ref=2", [("drag", {"selector": "ref=1", "target": "ref=2"})]),
        ("navigate /find?q=mug", [("navigate", {"url": "/find?q=mug"})]),
        (
            'finish completed All done output={"n": [1]}',
            [
                (
                    "finish",
                    {"status": "completed", "reason": "All done", "extracted_output": {"n": [1]}},
                )
            ],
        ),
    ],
)
def test_ways_to_write_a_turn(line, calls):
    model, _ = console(line)
    assert calls_of(model.complete(after())) == calls


@pytest.mark.parametrize(
    ("slip", "hint"),
    [
        ("observe; clik 4", "Did you mean 'click'?"),
        ("click selecter=4", "Did you mean 'selector'?"),
        ("click 4 5", "Write: click [SELECTOR] [mark=]"),
        ("type 4", "'text' is a required property"),
        ("finish done", "is not one of ['completed', 'failed']"),
        ('type 4 "open', "not valid JSON"),
        ('{"name": "click", "selector": "ref=4"}', "A call in JSON is"),
        ("help finish", '"enum"'),
    ],
)
def test_a_slip_sends_nothing_and_asks_again(slip, hint):
    model, shown = console(f"{slip}\n\n# a comment\nclick 4\n")
    assert calls_of(model.complete(after())) == [CLICK]
    assert hint in shown.getvalue()


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"\"'{}[];= 4,:", "type ", "finish ", "ref=", "text", "null"])))
def test_any_line_gives_calls_or_a_hint(pieces):
    try:
        calls = parse_calls("".join(pieces), TOOLS)
    except Taskv3Error:
        return
    assert {call.name for call in calls} <= {tool.name for tool in TOOLS}


def test_each_turn_shows_only_what_is_new():
    model, shown = console("say Hm.\nobserve\nfinish completed\nobserve\n")
    assert converse(model, 3)[0].text == "Hm."
    for once in ("Drive the browser.", "Buy a blue mug.", "The click tool.", "Go on.", PAGE):
        assert shown.getvalue().count(once) == 1
    converse(model, 1)
    assert shown.getvalue().count("Buy a blue mug.") == 2
    assert shown.getvalue().count("Drive the browser.") == 1


def test_a_resumed_recording_shows_the_turns_before():
    model, shown = console("click 4")
    model.complete(after(("observe", PAGE), ("click", "Clicked.")))
    assert all(text in shown.getvalue() for text in ("Buy a blue mug.", PAGE, "turn 3>"))


@pytest.mark.parametrize("line", ["achieved=no", "no", '{"achieved": false}', "answer false"])
def test_a_question(line):
    model, shown = console(line)
    assert calls_of(model.complete(QUESTION)) == [("verdict", {"achieved": False})]
    assert "Was it bought?" in shown.getvalue()


def test_a_screenshot_is_saved(tmp_path):
    model, shown = console("click mark=1", image_folder=tmp_path / "looks")
    request = after(("look", "mark=1"))
    model.complete(replace(request, messages=[*request.messages, Message("user", image=b"jpeg")]))
    [saved] = (tmp_path / "looks").iterdir()
    assert saved.read_bytes() == b"jpeg"
    assert str(saved) in shown.getvalue()


def test_page_text_cannot_steer_the_terminal_or_break_its_encoding():
    shown = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    ConsoleModel(io.StringIO("observe"), shown).complete(after(("get_html", "\x1b[2J €")))
    assert rb"\u001b[2J \u20ac" in shown.buffer.getvalue()


@pytest.mark.parametrize(
    ("typed", "message"), [("", "input ended at turn 1"), ("quit", "stopped at the console")]
)
def test_the_end_of_input(typed, message):
    with pytest.raises(Taskv3Error, match=message):
        console(typed)[0].complete(after())
