"""Model-written turns for each flow."""

import re

from pytest_taskv3 import step

ANY = re.compile("")
LOADED = [step.wait(selector=".js-plotly-plot .bars", timeout_ms=30_000), step.observe()]

FILTER = [
    step.observe(),
    LOADED,
    [
        step.select_combobox(ANY, re.compile("City|Aarhus"), "Turin"),
        step.type("spinbutton", None, "20"),
        step.type("textbox", None, "2031-04-14"),
        step.observe(),
    ],
    [step.click(ANY, "Data"), step.observe()],
    step.finish(
        "completed",
        "Read from the grid",
        {"product": "Kettle", "units": lambda seen: seen.search(r"\b99\b")},
    ),
]

EDIT = [
    step.observe(),
    LOADED,
    [step.click(ANY, "Data"), step.observe()],
    [step.click(ANY, "21"), step.press_key("Enter"), step.observe()],
    [
        step.type(ANY, "Input Editor", "77", press_enter=True),
        step.click("button", "Save"),
        step.click("button", "Export"),
        step.file_upload("file", None, "lines.csv"),
        step.observe(),
    ],
    step.finish("completed", "Saved, exported and uploaded"),
]
