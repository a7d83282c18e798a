"""Tells whether a mutation changes the screenshot, the text or the requests of a plain test.

It looks before each click and each `goto`, and at the end. The plugin has no part in it. A survey
is what it saw of the unchanged app; whatever differs between two surveys is not compared.
"""

import io
import json
import pickle
import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl

from PIL import Image, ImageChops
from playwright.sync_api import Error, Locator, Page

from benchmarks.apps.proxy import FRAME, Sent

# Two surveys may agree on these by chance: ages and times of day, a button that shows under the
# pointer, and what was last announced to a screen reader.
_UNSTEADY = (
    "#change-history tbody th, .w-human-readable-date, .jp-DirListing-itemModified, .ft, "
    "[data-testid=stSidebarCollapseButton], [data-live-announcer]"
)
_TEXT = r"""unsteady => [...document.querySelectorAll(unsteady)].reduce(
    (text, part) => text.replace(part.innerText.trim(), ""), document.body?.innerText ?? ""
).replace(/\n+/g, "\n").trim()"""
_SELECTORS = """() => {
    const all = group => [...group.cssRules ?? []].flatMap(rule => [rule, ...all(rule)]);
    const shows = selector => [...document.querySelectorAll(selector)].some(
        element => element.checkVisibility());
    return [...document.styleSheets].filter(sheet => sheet.href).flatMap(all)
        .filter(rule => rule.selectorText && shows(rule.selectorText))
        .map(rule => rule.selectorText.replace(/[\\s"']/g, ""));
}"""
_PATIENCE_SECONDS = 3
_STILL_SECONDS = 0.6
# Less than this is how edges were smoothed.
_LEAST_PIXELS, _LEAST_SHADES = 10, 24


@dataclass(frozen=True)
class Look:
    text: str
    picture: bytes

    def differences(self, one: "Look", two: "Look") -> set[str]:
        """From two looks at the unchanged app, but for the lines and rows where those differ."""
        found = set()
        ours, first, second = (Counter(look.text.splitlines()) for look in (self, one, two))
        if (first & second) - ours or (one.text == two.text != self.text):
            found.add("text")
        if self.picture != one.picture:
            changed = self._pixels_unlike(one)
            if noise := one._pixels_unlike(two).getbbox():
                changed.paste(0, (0, noise[1], changed.width, noise[3]))
            if changed.histogram()[255] >= _LEAST_PIXELS:
                found.add("screenshot")
        return found

    def _pixels_unlike(self, other: "Look") -> Image.Image:
        pictures = (Image.open(io.BytesIO(look.picture)).convert("RGB") for look in (self, other))
        shades = ImageChops.difference(*pictures).convert("L")
        return shades.point(lambda shade: 255 * (shade >= _LEAST_SHADES))


@dataclass
class Survey:
    looks: list[Look] = field(default_factory=list)
    traffic: list[Sent] = field(default_factory=list)
    selectors: set[str] = field(default_factory=set)

    @property
    def requests(self) -> set[str]:
        return {fact for sent in self.traffic if sent.kind != FRAME for fact in _facts(sent)}


def survey_files(folder: Path, flow: str) -> list[Path]:
    return [folder / f"{flow}-{number}.pickle" for number in (1, 2)]


def surveys(folder: Path, flow: str) -> list[Survey]:
    return [pickle.loads(path.read_bytes()) for path in survey_files(folder, flow)]


class Witness:
    """Given two surveys it compares the run with them. Given none, it makes one."""

    def __init__(self, page: Page, before: list[Survey], *, is_control: bool) -> None:
        self.survey = Survey()
        self.changed: set[str] = set()
        self.detail = ""
        self._page = page
        self._before = before
        self._is_mutated = is_control
        self._expected = zip(*(survey.looks for survey in before), strict=True)

    def mutation_sent(self, *, failed: bool) -> None:
        """Until then the app is unchanged, and nothing need be compared."""
        self._is_mutated = True
        if failed:
            self.changed, self.detail = {"requests"}, "a status of 500"

    def watch(self, monkeypatch) -> None:
        def looking_first(act):
            def wrapped(*arguments, **options):
                self._look()
                return act(*arguments, **options)

            return wrapped

        for owner, name in ((Locator, "click"), (Locator, "dblclick"), (Page, "goto")):
            monkeypatch.setattr(owner, name, looking_first(getattr(owner, name)))

    def finish(self) -> None:
        self._look()
        if self._is_mutated and not self.changed:
            usual = set.intersection(*(survey.requests for survey in self._before))
            if not any(usual <= self.survey.requests for _ in self._moments()):
                self.changed = {"requests"}
                self.detail = " | ".join(sorted(usual - self.survey.requests))[:200]

    def _look(self) -> None:
        if not self._before:
            self._look_when_still()
            return
        one, two = next(self._expected)
        if self._is_mutated and not self.changed:
            found = set()
            for _ in self._moments():
                with suppress(Error):  # The page is on its way to another.
                    now = self._now()
                    if not (found := now.differences(one, two)):
                        return
                    lines = set(now.text.splitlines()) ^ set(one.text.splitlines())
                    self.detail = " | ".join(sorted(lines))[:200]
            self.changed = found

    def _look_when_still(self) -> None:
        last, since = None, time.monotonic()
        for now in self._moments(5 * _PATIENCE_SECONDS):
            with suppress(Error):
                look = self._now()
                state = look, len(self.survey.traffic)
                if state != last:
                    last, since = state, time.monotonic()
                elif now - since > _STILL_SECONDS:
                    break
        self.survey.looks.append(look)
        self.survey.selectors.update(self._page.evaluate(_SELECTORS))

    def _now(self) -> Look:
        style = f"{_UNSTEADY} {{display: none}}"
        picture = self._page.screenshot(animations="disabled", style=style)
        return Look(self._page.evaluate(_TEXT, _UNSTEADY), picture)

    def _moments(self, seconds: float = _PATIENCE_SECONDS) -> Iterator[float]:
        start = now = time.monotonic()
        while True:
            yield now
            if now - start > seconds:
                return
            self._page.wait_for_timeout(max(100, (now - start) * 500) if self._before else 300)
            now = time.monotonic()


def _facts(sent: Sent) -> Iterator[str]:
    request = f"{sent.method} {sent.path}"
    yield f"{request} {200 if sent.status == 304 else sent.status}"
    yield request + (f"?{sent.query}" if sent.query else "")
    body = sent.request_body.decode("latin-1")
    if body.startswith(("{", "[")):
        fields = _leaves("", json.loads(body))
    elif body.startswith("--"):
        fields = re.findall(r'(?s)form-data; name="([^"]*)".*?\r\n\r\n(.*?)\r\n--', body)
    else:
        fields = parse_qsl(body, keep_blank_values=True)
    yield from (f"{request} {name}={value}" for name, value in fields)


def _leaves(path: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(f"{path}.{key}", inner)
    else:
        yield path, value
