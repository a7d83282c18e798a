"""Model-written turns for each flow."""

import re

from pytest_taskv3 import step

NEW = [
    step.observe(),
    [
        step.type("textbox", re.compile("Title"), "Fix door"),
        step.select_combobox("combobox", "Assignee", "Eli Jude"),
        step.select_combobox("combobox", "Kind", "Survey"),
        step.select_option("combobox", "Tags", ["Outdoor", "Ladder"]),
        step.select_combobox("combobox", "Place", "Norway"),
        step.select_combobox("combobox", "Place", "Bergen"),
        step.type("textbox", "Due", "2031-04-14"),
        step.type("slider", "Hours", "6"),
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
        step.click("clickable", "Hours"),
        step.click("clickable", "Hours"),
        step.observe(),
    ],
    [step.click("clickable", re.compile("^Mend roof"), button="right"), step.observe()],
    [step.click("menuitem", "Delete job"), step.observe()],
    [step.click("button", "OK"), step.observe()],
    [step.click("checkbox", within="Paint gate"), step.click("button", "Export")],
    step.finish("completed", "Deleted and exported"),
]
