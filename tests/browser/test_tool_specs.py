"""The built-in tools as they are offered, typed at the console, told and exported."""

import json

import pytest

from pytest_taskv3.export.actions import Actions
from pytest_taskv3.export.source import Source
from pytest_taskv3.loop.conversation import ToolSpec
from pytest_taskv3.loop.finish import finish_spec
from pytest_taskv3.models.console_syntax import parse_calls
from pytest_taskv3.report.narration import Narrator
from pytest_taskv3.run.prompt import SYSTEM_PROMPT

ROW = 'page.get_by_role("link", name="Vase", exact=True)'
ASKED = {"dialogs": [{"type": "confirm"}]}


def on_dialog(answer):
    return [f'page.once("dialog", lambda dialog: dialog.{answer})', f"{ROW}.click()"]


CALLS = [
    ("click 4 button=right", {}, 'click "Vase" button="right"', [f'{ROW}.click(button="right")']),
    ("click 4 count=2", {}, 'click "Vase" count=2', [f"{ROW}.click(click_count=2)"]),
    (
        "click 4 modifiers=ctrl+Shift",
        {},
        'click "Vase" modifiers=["ctrl", "Shift"]',
        [f'{ROW}.click(modifiers=["Control", "Shift"])'],
    ),
    ("click 4 dialog=dismiss", ASKED, 'click "Vase" dialog="dismiss"', on_dialog("dismiss()")),
    (
        "click 4 prompt_text=Jug",
        ASKED,
        'click "Vase" prompt_text="Jug"',
        on_dialog('accept("Jug")'),
    ),
    ("back", {}, "go_back", ["page.go_back()"]),
    ("press_key Shift+/", {}, "press_key Shift+/", ['page.keyboard.press("Shift+?")']),
]


@pytest.fixture
def specs(visit):
    tools = visit("", takes_images=True).tools.values()
    return [ToolSpec(tool.name, tool.description, tool.parameters) for tool in tools]


def test_each_action_is_typed_told_and_exported(specs):
    for typed, facts, told, exported in CALLS:
        [call] = parse_calls(typed, specs)
        facts = facts | ({"target": 'link "Vase"'} if "selector" in call.args else {})
        source = Source([])
        Actions(source).write(call.name, call.args, facts)
        assert (Narrator().request(call, facts), source.lines) == (told, exported)


def test_the_prompt_with_its_schemas_stays_short(specs):
    sent = [
        {"name": spec.name, "description": spec.description, "parameters": spec.parameters}
        for spec in [*specs, finish_spec(None)]
    ]
    assert len(SYSTEM_PROMPT) + len(json.dumps(sent)) < 7000
