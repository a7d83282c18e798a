"""Model-written turns for each flow."""

import re

from pytest_taskv3 import step

LOADED = [
    step.wait(selector="[data-testid=stVegaLiteChart] svg", timeout_ms=30_000),
    step.observe(),
]

FILTER = [
    step.observe(),
    LOADED,
    [
        step.select_combobox("combobox", re.compile("City"), "Turin"),
        step.select_combobox("combobox", re.compile("Products"), "Lamp"),
        step.call("type", selector="input[type=range]", text="20"),
        step.observe(),
    ],
    [step.click("tab", "Data"), step.observe()],
    step.get_html(selector="[data-testid=stDataFrame] canvas table"),
    step.click("button", "Download CSV"),
    step.finish("completed", "Downloaded", {"lamp": 20}),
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
        step.call("click", selector='text="Rush"'),
        step.call("click", selector='text="Rail"'),
        step.file_upload("button", "Upload", "lines.csv"),
        step.observe(),
    ],
    [step.click("button", "Review"), step.observe()],
    [step.click("button", "Send order"), step.observe()],
    step.finish("completed", "Sent"),
]
