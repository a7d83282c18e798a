"""Changes the DOM of the apps' pages, and reads each page before and after as a replay would."""

import random
import tempfile
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.apps.catalog import APPS, PASSWORD
from benchmarks.apps.server import start
from pytest_taskv3.browser import script
from pytest_taskv3.browser.launch import launch_with_fallback
from pytest_taskv3.browser.runtimes import adapt
from pytest_taskv3.browser.session import BrowserSession, BrowserSettings
from pytest_taskv3.browser.site import page_state
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Locator
from pytest_taskv3.support.runtime import drive
from pytest_taskv3.support.secrets import Secrets

PAGES = {
    "django_admin": ["/admin/", "/admin/depot/part/", "/admin/depot/part/5/change/"],
    "wagtail": ["/admin/", "/admin/pages/2/", "/admin/pages/3/edit/"],
    "streamlit": ["/"],
    "dash": ["/"],
    "antd": ["/", "Jobs"],
}
"""A path is opened, and anything else is a tab to click."""
KEPT = [
    *["renamed"] * 5,
    "renamed, beside a new control",
    "a look-alike beside it",
    "a namesake elsewhere",
    "a new row beside its row",
    "its row moved",
]
DELETED = [
    "deleted, with a look-alike in its place",
    "deleted, with a look-alike elsewhere",
    "deleted, with a namesake elsewhere",
    "its row deleted",
    "its row replaced",
]
_CHANGE = Path(__file__).with_name("change.js").read_text(encoding="utf-8")
_TRIALS_A_PAGE = 45
_TRIES = 25


@dataclass
class Trial:
    kind: str
    locator: Locator
    old: tuple[Element, ...]
    new: tuple[Element, ...]
    truth: int | None
    """Where the very same DOM element stands now."""


def capture(name, seed):
    app = APPS[name]
    with (
        tempfile.TemporaryDirectory() as data,
        start(app, app.version, Path(data)) as server,
        sync_playwright() as playwright,
    ):
        page = launch_with_fallback(playwright.chromium.launch).new_page()
        session = BrowserSession(*adapt(page), Secrets(), BrowserSettings())
        drive(session.attach())
        if app.start_path != "/":
            page.goto(server.url + app.start_path)
            page.locator("[name=username]").fill("boss")
            page.locator("[name=password]").fill(PASSWORD)
            with page.expect_navigation():
                page.keyboard.press("Enter")
        for place in PAGES[name]:
            if place.startswith("/"):
                page.goto(server.url + place)
            else:
                page.get_by_role("tab", name=place).click()
            yield from _trials(page, session, random.Random(f"{seed} {name} {place}"))


def _read(session):
    return drive(session.reader.now())


def _at_rest(page, session):
    last = None
    while (now := page_state(_read(session))) != last or len(now.elements) < 10:
        last = now
        page.wait_for_timeout(1500)


def _trials(page, session, chance):
    _at_rest(page, session)
    kinds = [*KEPT, *DELETED]
    for number in range(_TRIALS_A_PAGE):
        kind = kinds[number % len(kinds)]
        before = _read(session)
        controls = [node for node in before.controls if node.name and node.frame == page.main_frame]
        for node in chance.sample(controls, min(_TRIES, len(controls))):
            if trial := _trial(page, session, before, node, kind, chance):
                yield trial
                break


def _trial(page, session, before, node, kind, chance):
    old = page_state(before).elements
    target = old[before.items.index(node)]
    href = target.attributes.get("href", "#")
    has_markup = target.hints.keys() - {"form"} or not href.startswith("#")
    options = {
        "kind": kind,
        "name": node.name,
        "other": _other_name(node.name, chance, is_alike=kind.partition(",")[0] != "renamed"),
        "before": chance.random() < 0.5,
    }
    if not drive(script.run_on(node.frame, node.document, node.id, _CHANGE, options)):
        return None
    after = _read(session)
    page.evaluate("undo()")
    new = page_state(after).elements
    still = after.by_key.get(node.key)
    if new == old or bool(still) != (kind in KEPT):
        return None
    if kind.startswith("renamed") and (still.name == node.name or still.role != node.role):
        return None
    if not still and _is_as_if_kept(kind, target, old, new, has_markup):
        return None
    # A cassette keeps the markup of the target alone.
    recorded = tuple(replace(element, hints={}) for element in old)
    return Trial(kind, Locator.of(target), recorded, new, still and after.items.index(still))


def _is_as_if_kept(kind, target, old, new, has_markup):
    """Whether keeping the control could give the very same page, so that no answer is right."""
    then, now = (Counter((element.role, element.name) for element in side) for side in (old, new))
    if "look-alike" in kind and (then - now)[target.role, target.name] == 0:
        return True
    is_only_it = (then - now).total() == 1 and kind == "its row replaced"
    return not has_markup and (is_only_it or kind in (DELETED[0], DELETED[2]))


def _other_name(name, chance, is_alike):
    alike = [f"{name} now", f"New {name.lower()}", " ".join([*name.split()[:-1], "items"])]
    return chance.choice(alike[:2] if is_alike else [*alike, "Proceed"])
