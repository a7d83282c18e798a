"""Model-written turns for each flow."""

import re

from pytest_taskv3 import step

PUBLISH = [
    step.observe(),
    [
        step.type("textbox", re.compile("^Username"), "boss"),
        step.type("textbox", re.compile("^Password"), "placeholder_password"),
        step.click("button", "Sign in"),
        step.observe(),
    ],
    [step.navigate("/admin/pages/2/add_subpage/"), step.observe()],
    [
        step.type("textbox", re.compile("^Title"), "Winter market"),
        step.type("textbox", "Intro", "Stalls open at noon."),
        step.click("button", "Insert a block", nth=-1),
        step.observe(),
    ],
    [step.click("option", "Heading"), step.observe()],
    [
        step.type("textbox", re.compile("^Heading"), "Getting there"),
        step.click("button", "More actions"),
        step.observe(),
    ],
    [step.click("button", "Publish"), step.observe()],
    step.finish("completed", "Published"),
]

IMAGE = [
    step.observe(),
    [step.click("link", "Add an image"), step.observe()],
    [step.file_upload("file", "Or choose from your computer", "square.png"), step.observe()],
    [step.type("textbox", re.compile("^Title"), "Town square"), step.click("button", "Update")],
    [step.navigate("/admin/images/"), step.observe()],
    step.finish("completed", "Uploaded"),
]

SEARCH_DELETE = [
    step.observe(),
    [step.type("textbox", "Search term", "Summer", press_enter=True), step.observe()],
    [step.click("button", "More options for 'Summer camp'"), step.observe()],
    [step.click("link", re.compile("^Delete")), step.observe()],
    step.click("button", "Yes, delete it"),
    step.finish("completed", "Deleted"),
]
