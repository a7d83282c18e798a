"""Model-written turns for each flow."""

import re

from pytest_taskv3 import step

ANY = re.compile("")
LOADED = [
    step.wait(selector='text="Inventur.ipynb"', timeout_ms=30_000),
    step.wait(selector='text="Textdatei"', timeout_ms=30_000),
    step.observe(),
]

NOTEBOOK = [
    step.observe(),
    LOADED,
    [step.click(ANY, re.compile("Inventur.ipynb")), step.press_key("Enter"), step.observe()],
    [step.press_key("Shift+Enter"), step.observe()],
    step.finish("completed", "Gelesen", {"bestand": lambda seen: seen.search(r"Bestand: (\d+)")}),
]

FILE = [
    step.observe(),
    LOADED,
    [step.click(ANY, re.compile("Textdatei")), step.observe()],
    [
        step.type("textbox", None, "Zwölf Kessel bestellen", nth=-1),
        step.press_key("Control+s"),
        step.observe(),
    ],
    [step.type("textbox", None, "Notizen.txt", nth=-1, press_enter=True), step.observe()],
    step.finish("completed", "Gespeichert"),
]
