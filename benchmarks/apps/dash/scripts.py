"""Model-written turns for each flow."""

from pytest_taskv3 import step

LOADED = [step.wait(selector='text="Kettle"', timeout_ms=30_000), step.observe()]

FILTER = [
    step.observe(),
    LOADED,
    [
        step.select_combobox("button", "City", "Turin"),
        step.type("spinbutton", "Minimum units", "20"),
        step.type("textbox", "Select Date", "2031-04-14"),
        step.observe(),
    ],
    [step.click("clickable", "Data"), step.observe()],
    step.finish(
        "completed",
        "Read from the grid",
        {"product": "Kettle", "units": lambda seen: seen.search(r"Kettle \| (\d+)")},
    ),
]

EDIT = [
    step.observe(),
    LOADED,
    [step.click("clickable", "Data"), step.observe()],
    [step.click("gridcell", "21", within="Lamp", count=2), step.observe()],
    [
        step.type("spinbutton", "Input Editor", "77", press_enter=True),
        step.click("button", "Save"),
        step.click("button", "Export"),
        step.file_upload("file", "Drop a file or click", "lines.csv"),
        step.observe(),
    ],
    step.finish("completed", "Saved, exported and uploaded"),
]
