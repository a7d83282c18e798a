"""Model-written turns for each flow."""

import re

from pytest_taskv3 import step

LOADED = [
    step.wait(selector='text="product"', timeout_ms=30_000),
    step.observe(),
]

FILTER = [
    step.observe(),
    LOADED,
    [
        step.select_combobox("combobox", re.compile("City"), "Turin"),
        step.select_combobox("combobox", re.compile("Products"), "Lamp"),
        step.type("slider", "Minimum units", "20"),
        step.observe(),
    ],
    [step.click("tab", "Data"), step.observe()],
    step.click("button", "Download CSV"),
    step.finish("completed", "Downloaded", {"lamp": lambda seen: seen.search(r"Lamp \| (\d+)")}),
]

RESTOCK = [
    step.observe(),
    LOADED,
    [step.click("tab", "Restock"), step.observe()],
    [
        step.type("spinbutton", re.compile("^month"), "04"),
        step.type("spinbutton", re.compile("^day"), "14"),
        step.observe(),
    ],
    [
        step.click("button", re.compile("April 14, 2031")),
        step.click("switch", "Rush"),
        step.click("radio", "Rail"),
        step.file_upload("button", "Upload", "lines.csv"),
        step.observe(),
    ],
    [step.click("button", "Review"), step.observe()],
    [step.click("button", "Send order"), step.wait(selector='text="Order sent"'), step.observe()],
    step.finish("completed", "Sent"),
]
