"""Model-written turns for each flow."""

import re

from pytest_taskv3 import step, tool

ANY = re.compile("")


@tool(action=True)
def right_click(page, text: str) -> str:
    """Right-clicks the element with this text."""
    page.get_by_text(text).first.click(button="right")
    return "Right-clicked."


TOOLS = [right_click]

NEW = [
    step.observe(),
    [
        step.type("textbox", re.compile("Title"), "Fix door"),
        step.select_combobox("combobox", "Assignee", "Eli Jude"),
        step.select_combobox("combobox", "Kind", "Survey"),
        step.select_option("combobox", "Tags", ["Outdoor", "Ladder"]),
        step.click("combobox", "Place"),
        step.observe(),
    ],
    [step.click(ANY, re.compile("^Norway")), step.observe()],
    [
        step.click(ANY, "Bergen"),
        step.type("textbox", "Due", "2031-04-14"),
        step.type("slider", None, "6"),
        step.click("switch", "Urgent"),
        step.file_upload("button", "Attach", "lines.csv"),
        step.observe(),
    ],
    step.click("button", "Save"),
    step.finish("completed", "Saved"),
]

DELETE = [
    step.observe(),
    [step.click("tab", "Jobs"), step.observe()],
    [
        step.click(ANY, re.compile("^Hours")),
        step.click(ANY, re.compile("^Hours")),
        step.call("right_click", text="Mend roof"),
        step.observe(),
    ],
    [step.click("menuitem", "Delete job"), step.observe()],
    [step.click("button", "OK"), step.observe()],
    [step.click("checkbox", within="Paint gate"), step.click("button", "Export")],
    step.finish("completed", "Deleted and exported"),
]
