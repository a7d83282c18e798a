"""Each recorded call as Playwright statements."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pytest_taskv3.browser.fields.formats import for_picker
from pytest_taskv3.browser.tools.keys import chord_of, modifiers_of
from pytest_taskv3.export.locators import locator
from pytest_taskv3.export.source import Source, literal
from pytest_taskv3.loop.tools import Args, Facts
from pytest_taskv3.page.element import Element, parse_line, parse_lines
from pytest_taskv3.support.jsondata import strings_in
from pytest_taskv3.support.secrets import TYPED

READS = ("observe", "look", "get_html", "finish", "get_verification_code")
"""Calls that leave the page as it is."""
_ONE_TIME_CODE = re.compile(r"\d{4,8}|placeholder_verification_code\w*")
_TOGGLES = ("checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio")
_WHEEL = {"down": (0, 1), "up": (0, -1), "right": (1, 0), "left": (-1, 0)}
_TO_THE_END = {"bottom": "0, 100_000", "top": "0, -100_000"}


class Actions:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._controls: dict[str, tuple[Element, Sequence[Element]]] = {}
        """By handle, or in format 2 by label. Each has the page that it was last seen on."""
        self._writers: dict[str, Callable[[Args, Facts], list[str]]] = {
            "click": self._click,
            "hover": lambda args, facts: [f"{self._target(args, facts)}.hover()"],
            "type": self._type,
            "select_option": self._select,
            "select_combobox": self._select,
            "press_key": self._press_key,
            "drag": self._drag,
            "file_upload": self._upload,
            "navigate": lambda args, facts: [self.goto(args["url"])],
            "go_back": lambda args, facts: ["page.go_back()"],
            "scroll": self._scroll,
            "wait": self._wait,
            "switch_tab": lambda args, facts: [],
        }

    def saw(self, facts: Facts) -> None:
        self.saw_page(parse_lines("\n".join(strings_in(facts.get("page")))))
        lines = parse_lines("\n".join(strings_in(facts)))
        self._controls |= {line.handle: (line, lines) for line in lines if line.handle}

    def saw_page(self, lines: Sequence[Element]) -> None:
        self._controls |= {line.label: (line, lines) for line in reversed(lines) if not line.handle}

    def goto(self, url: str) -> str:
        return f"page.goto({self._source.text(self._source.relative(url))})"

    def write(self, tool: str, args: Args, facts: Facts) -> None:
        source = self._source
        if tool in READS:
            return
        try:
            lines = self._writers[tool](args, facts)
        except (KeyError, TypeError, ValueError):
            source.give_up(f"the call of {tool}")
            return
        for _ in facts.get("dialogs", ())[:1]:
            source.add(f'page.once("dialog", lambda dialog: dialog.{self._answer(args)})')
        if facts.get("tab_opened") and lines:
            lines = [*_within("page.context.expect_page() as opened", lines), "page = opened.value"]
        elif "download" in facts and lines:
            lines = _within("page.expect_download() as download", lines)
            lines.append("assert download.value.failure() is None")
        elif facts.get("tab_closed"):
            lines = _within('page.expect_event("close")', lines or ["pass"])
        if not facts.get("tab_opened") and ("tab" in facts or tool == "switch_tab"):
            lines.append(f"page = page.context.pages[{int(facts.get('tab', args.get('index')))}]")
        source.add(*lines)

    def _answer(self, args: Args) -> str:
        if str(args.get("dialog")).lower() == "dismiss":
            return "dismiss()"
        text = args.get("prompt_text")
        return f"accept({self._source.text(str(text)) if text else 'dialog.default_value'})"

    def _control(
        self, args: Args, key: str = "selector"
    ) -> tuple[Element, Sequence[Element]] | None:
        named = str(args.get(key) or args.get("mark")).strip()
        return self._controls.get(named if args.get(key) or parse_line(named) else f"mark={named}")

    def _target(self, args: Args, facts: Facts, key: str = "selector") -> str:
        if known := self._control(args, key):
            return locator(self._source, *known)
        named = parse_line(facts.get("target", "")) if key == "selector" else None
        if named and named.name and not named.within and named.role != "element":
            return locator(self._source, named, [named])
        if parse_line(args[key]):
            raise ValueError("A label that no recorded page has is no selector.")
        return f"page.locator({self._source.text(args[key])})"

    def _state(self, args: Args) -> Mapping[str, Any]:
        known = self._control(args)
        return known[0].attributes if known else {}

    def _click(self, args: Args, facts: Facts) -> list[str]:
        target = self._target(args, facts)
        if manner := _manner_of_click(args):
            return [f"{target}.click({manner})"]
        checked, control = facts.get("checked"), parse_line(facts.get("target", ""))
        if not isinstance(checked, bool) or not control or control.role not in _TOGGLES:
            return [f"{target}.click()"]
        if target.startswith("page.get_by_role") and target.endswith("exact=True)"):
            name = self._source.text(control.name)
            return [f"toggle(page, {literal(control.role)}, {name}, checked={checked})"]
        return [f"{target}.click()", f"expect({target}).to_be_checked(checked={checked})"]

    def _type(self, args: Args, facts: Facts) -> list[str]:
        target, text = self._target(args, facts), str(args["text"])
        kind = self._state(args).get("type", "password")
        if kind != "password":
            lines = [f"{target}.fill({self._source.text(for_picker(kind, text))})"]
        elif args.get("clear") is False:
            lines = [f'{target}.press("End")', f"page.keyboard.type({self._source.text(text)})"]
        elif facts.keys() & {"value", "altered", "opened"} or _ONE_TIME_CODE.fullmatch(text):
            # The page rewrites, answers or spreads out what is typed, and needs each key for it.
            lines = [f"{target}.clear()", f"{target}.press_sequentially({self._source.text(text)})"]
        else:
            lines = [f"{target}.fill({self._source.text(text)})"]
        return lines + [f'{target}.press("Enter")'] * bool(args.get("press_enter"))

    def _select(self, args: Args, facts: Facts) -> list[str]:
        target, text = self._target(args, facts), self._source.text
        wanted = next(args[key] for key in ("labels", "values", "label", "value") if args.get(key))
        held = facts.get("value") or wanted
        labels = [text(str(label)) for label in (held if isinstance(held, list) else [held])]
        if "options" in self._state(args):
            chosen = f"[{', '.join(labels)}]" if isinstance(held, list) else labels[0]
            return [f"{target}.select_option({chosen})"]
        lines = []
        for label in labels:
            search = text(str(args["search"])) if args.get("search") else label
            lines += [f"{target}.click()", f"page.keyboard.type({search})"]
            lines.append(f'page.get_by_role("option", name={label}, exact=True).click()')
        return lines

    def _press_key(self, args: Args, facts: Facts) -> list[str]:
        where = self._target(args, facts) if args.get("selector") else "page.keyboard"
        key = args["key"]
        key = self._source.text(key) if re.fullmatch(TYPED, key) else literal(chord_of(key))
        return [f"{where}.press({key})"]

    def _drag(self, args: Args, facts: Facts) -> list[str]:
        return [f"{self._target(args, facts)}.drag_to({self._target(args, facts, 'target')})"]

    def _upload(self, args: Args, facts: Facts) -> list[str]:
        target = self._target(args, facts)
        path = f"Path({self._source.variable('UPLOADS')}, {self._source.text(facts['file'])})"
        if facts.get("target", "").startswith("file "):
            return [f"{target}.set_input_files({path})"]
        lines = _within("page.expect_file_chooser() as chooser", [f"{target}.click()"])
        return [*lines, f"chooser.value.set_files({path})"]

    def _scroll(self, args: Args, facts: Facts) -> list[str]:
        direction, amount = args["direction"], abs(int(args.get("amount") or 600))
        by = _TO_THE_END.get(direction) or ", ".join(str(n * amount) for n in _WHEEL[direction])
        if args.get("selector"):
            return [f"{self._target(args, facts)}.hover()", f"page.mouse.wheel({by})"]
        return [f"scroll(page, {by})"]

    def _wait(self, args: Args, facts: Facts) -> list[str]:
        if not args.get("selector"):
            time = int(args.get("time_ms") or args.get("timeout_ms") or 1000)
            return [f"page.wait_for_timeout({min(time, 30_000)})"]
        target, state = self._target(args, facts), args.get("state") or "visible"
        if state == "enabled":
            return [f"expect({target}.first).to_be_enabled(timeout=30_000)"]
        return [f"{target}.first.wait_for(state={literal(state)})"]


def _manner_of_click(args: Args) -> str:
    options = ['button="right"'] * (str(args.get("button")).lower() == "right")
    if (count := int(args.get("count") or 1)) > 1:
        options.append(f"click_count={count}")
    given = args.get("modifiers") or []
    if held := modifiers_of(given if isinstance(given, list) else [given]):
        options.append(f"modifiers=[{', '.join(map(literal, held))}]")
    return ", ".join(options)


def _within(manager: str, lines: list[str]) -> list[str]:
    return [f"with {manager}:", *(f"    {line}" for line in lines)]
