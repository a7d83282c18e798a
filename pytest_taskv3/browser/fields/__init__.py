"""The tools that put something into a control, and read back that it holds it."""

from __future__ import annotations

from pytest_taskv3.browser.fields.dragging import drag
from pytest_taskv3.browser.fields.selecting import select_combobox, select_option
from pytest_taskv3.browser.fields.text import type_text
from pytest_taskv3.browser.fields.upload import file_upload
from pytest_taskv3.browser.invocation import BOOLEAN, INTEGER, STRING, browser_tool
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.loop.tools import Tool

_STRINGS = {"type": "array", "items": STRING}


def field_tools(browser: Browser) -> list[Tool]:
    return [
        browser_tool(
            browser,
            "type",
            "Replace a field's text (clear=false appends). Dates are YYYY-MM-DD. Type a whole "
            "code into its first box.",
            {
                "selector": STRING,
                "mark": INTEGER,
                "text": STRING,
                "clear": BOOLEAN,
                "press_enter": BOOLEAN,
            },
            ["text"],
            type_text,
        ),
        browser_tool(
            browser,
            "select_option",
            "Choose from a list by label or value; several by labels or values.",
            {
                "selector": STRING,
                "label": STRING,
                "value": STRING,
                "labels": _STRINGS,
                "values": _STRINGS,
            },
            ["selector"],
            select_option,
        ),
        browser_tool(
            browser,
            "select_combobox",
            "Open a dropdown or typeahead and pick the row that reads value. search is what to "
            "type, if not value.",
            {"selector": STRING, "value": STRING, "search": STRING, "press_enter": BOOLEAN},
            ["selector", "value"],
            select_combobox,
        ),
        browser_tool(
            browser,
            "file_upload",
            "Give one of the task's files to a file input, an upload button or a drop zone.",
            {"selector": STRING, "file": STRING},
            ["selector", "file"],
            file_upload,
        ),
        browser_tool(
            browser,
            "drag",
            "Drag selector onto target.",
            {"selector": STRING, "target": STRING},
            ["selector", "target"],
            drag,
        ),
    ]
