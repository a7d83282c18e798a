"""Model-written turns for each flow."""

import re

from pytest_taskv3 import step

CREATE = [
    step.observe(),
    [
        step.type("textbox", "Username:", "boss"),
        step.type("textbox", "Password:", "placeholder_password"),
        step.click("button", "Log in"),
        step.observe(),
    ],
    [step.navigate("/admin/depot/part/add/"), step.observe()],
    [
        step.type("textbox", "Name:", "Hinge"),
        step.select_combobox("combobox", "Supplier:", "Birch Metals"),
        step.select_option("listbox", "Available tags", "steel"),
        step.click("link", "Choose"),
        step.type("spinbutton", "Price:", "4.20"),
        step.type("textbox", "Notes:", "fragile"),
        step.file_upload("file", "Datasheet:", "hinge.txt"),
        step.click("link", "Add another Bin"),
        step.observe(),
    ],
    [
        step.type("textbox", "Shelf", "A1"),
        step.type("spinbutton", "Count", "7"),
        step.click("button", "Save"),
        step.observe(),
    ],
    step.finish("completed", "Hinge was added"),
]

EDIT = [
    step.observe(),
    [step.type("textbox", "Search", "Nut M6", press_enter=True), step.observe()],
    [step.click("link", "Nut M6"), step.observe()],
    [
        step.click("link", "Today"),
        step.click("link", re.compile("^Add"), within="Supplier:"),
        step.observe(),
    ],
    [step.type("textbox", "Name:", "Dune Ltd"), step.click("button", "Save"), step.observe()],
    [step.click("button", "Save"), step.observe()],
    [step.click("link", "Nut M6", within="Select part to change"), step.observe()],
    [step.click("link", "History"), step.observe()],
    step.finish("completed", "Saved", {"history": lambda seen: seen.search(r"Changed [^.]*\.")}),
]

EXPORT_DELETE = [
    step.observe(),
    [step.click("link", "No"), step.observe()],
    [
        step.click("checkbox", "action-toggle"),
        step.select_option("combobox", re.compile("^Action"), "Export as CSV"),
        step.click("button", "Go"),
        step.observe(),
    ],
    [
        step.select_option("combobox", re.compile("^Action"), "Delete selected parts"),
        step.click("button", "Go"),
        step.observe(),
    ],
    step.click("button", "Yes, I’m sure"),
    step.finish("completed", "Exported and deleted 8 parts"),
]
