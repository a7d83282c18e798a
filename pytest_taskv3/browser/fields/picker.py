"""Choosing a row of a custom list as a person would, and proving that the choice took."""

from __future__ import annotations

import contextlib
import re
from dataclasses import dataclass, replace
from typing import Any, Literal

from pytest_taskv3.browser.capture import Node
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.fields import keyboard
from pytest_taskv3.browser.fields.choice import Choice, Face
from pytest_taskv3.browser.fields.controls import reach, related, run, run_if_present
from pytest_taskv3.browser.fields.patience import answered, patiently
from pytest_taskv3.browser.fields.rows import ListRow, matching, mentions, the_one, words
from pytest_taskv3.browser.invocation import Invocation
from pytest_taskv3.browser.targets import Target

_MOST_PAGES = 20
_SHORTEST_CLIPPED = 4


@dataclass
class Picker:
    call: Invocation
    target: Target
    wanted: str
    search: str = ""
    by_value: bool = False
    _box: Target | None = None
    _scrolls: bool = False
    _typed: str | None = None
    _text_before: str = ""
    _may_repeat: bool = True

    def __post_init__(self) -> None:
        self._timeout = self.call.browser.timeouts.rows

    async def pick(self) -> Choice:
        await self._refuse_if_disabled()
        start = await run(self.target, "begin")
        before = Face(**start["face"])
        texts_before = _texts((await self.call.browser.reader.current()).items)
        try:
            return await self._pick(bool(start["rows"]), before, texts_before)
        except ToolError:
            with contextlib.suppress(ToolError):
                await self._withdraw()
            raise

    async def _pick(self, is_open: bool, before: Face, texts_before: list[str]) -> Choice:
        call, target = self.call, self.target
        rows = await self._find(is_open=is_open, before=before)
        if not self._matches(rows) and before.has_chip(self.wanted):
            # Lists of several choices often leave out the rows that are chosen.
            await self._withdraw()
            return Choice(call, target, self.wanted, before)
        row = the_one(call, target.label, rows, self.wanted, by_value=self.by_value)
        others = [other.label for other in rows if other.label != row.label]
        choice = Choice(call, target, self._value_of(row), before, others, texts_before)
        choice.title = next(iter(row.parts), "")
        mark = await run(target, "markOn", row.label)
        if mark == "sure" or (row.selected and before.has_chip(row.label)):
            # Another click would take the choice back.
            choice.was_marked = True
            await self._withdraw()
        elif await self._commit(row, choice, mark) == "undone" and self._may_repeat:
            return await replace(self, _typed=None, _may_repeat=False).pick()
        return choice

    def _value_of(self, row: ListRow) -> str:
        """What the control will show. `Create "red"` or `Add red…` leaves only what was typed."""
        typed = re.escape(self.search)
        quoted = rf"""["'“„«‘]\s?{typed}\s?["'”“»’]|\s{typed}(…|\.\.\.)$"""
        is_new = self.search and self.call.browser.settings.observation_format >= 3
        return self.search if is_new and re.search(quoted, row.label) else row.label

    async def _refuse_if_disabled(self) -> None:
        if self.target.item.state.get("disabled"):
            await self.call.aim(self.target)

    async def _find(self, *, is_open: bool, before: Face) -> list[ListRow]:
        """The rows among which the wanted one is, or else the most telling ones that were seen."""
        if not is_open:
            await reach(self.call, self.target)
            await self.call.click(self.target)
        rows = await self._survey()
        if not rows and not self._box:
            await self.call.send(self.call.page.keyboard.press("Alt+ArrowDown"))
            rows = await self._await_rows()
        if not self._box:
            return await self._scan(rows)
        if self._matches(rows, loosely=False) and not self.search:
            return rows
        first = rows
        if first:
            self._timeout = self.call.browser.timeouts.other_rows
        for query in self._queries(before):
            found = await self._scan(await self._search(self._box, query))
            if self._matches(found):
                return found
            rows = max(rows, found, key=self._worth)
        if self._matches(first):
            # The search does not go by the rows' own text.
            return await self._search(self._box, "")
        return rows

    def _worth(self, rows: list[ListRow]) -> tuple[int, int]:
        """A row that quotes the wanted text may offer to create it, so the agent must see it."""
        quoting = sum(mentions(row.label, self.wanted) for row in rows)
        return quoting if self.call.browser.settings.observation_format >= 3 else 0, len(rows)

    def _queries(self, before: Face) -> list[str]:
        if self.search:
            return [self.search]
        queries = [self.wanted]
        if before.is_typed and len(self.wanted) >= _SHORTEST_CLIPPED:
            # If the field then holds the whole label, the page has put it there.
            queries = [self.wanted[:-1].rstrip()]
        first_word = self.wanted.replace(",", " ").split()[:1]
        return list(dict.fromkeys([*queries, self.wanted, *first_word]))

    def _matches(self, rows: list[ListRow], *, loosely: bool = True) -> bool:
        return bool(matching(rows, self.wanted, by_value=self.by_value, loosely=loosely))

    async def _survey(self) -> list[ListRow]:
        await answered(self.call)
        found = await run(self.target, "survey")
        self._box = related(self.call, self.target, found["box"]) if found["box"] else self._box
        self._scrolls = found["scrolls"]
        return _rows(found["rows"])

    async def _await_rows(self) -> list[ListRow]:
        """A quiet page may still owe its rows to a long timer or a socket."""
        rows: list[ListRow] = []

        async def is_done() -> bool:
            nonlocal rows
            rows = await self._survey()
            if self._matches(rows):
                return True
            if await self.call.browser.reader.is_busy():
                return False
            # The rows may have come between the survey and that question.
            await self.call.browser.reader.let_time_pass(0)
            rows = await self._survey()
            return True

        self._timeout = await patiently(self.call, self._timeout, is_done)
        return rows

    async def _search(self, box: Target, query: str) -> list[ListRow]:
        before = await keyboard.write(self.call, box, query)
        if self._typed is None:
            self._text_before = before
        self._typed = query
        return await self._await_rows()

    async def _scan(self, rows: list[ListRow]) -> list[ListRow]:
        """Adds the rows that a list draws, or loads, only as it is scrolled."""
        for _ in range(_MOST_PAGES):
            if not self._scrolls or self._matches(rows, loosely=False):
                break
            scanning = run(self.target, "scan", self.wanted)
            rows = _rows(await self.call.send(scanning, self.call.browser.timeouts.list_scan) or [])
            known = {row.label for row in rows}
            if all(row.label in known for row in await self._survey()):
                break
        return rows

    async def _commit(self, row: ListRow, choice: Choice, mark: str) -> Literal["done", "undone"]:
        """A list of several choices that does not say which are chosen may drop the row."""
        call, target, before = self.call, self.target, choice.before
        choice.typed = (await run(target, "face"))["own"]
        await self._click(row)
        found = await run_if_present(target, "face")
        if found is None:
            return "done"
        face, new_mark = Face(**found), await run(target, "markOn", row.label)
        if new_mark == "branch":
            # The list stays open, for the next call to choose among the rows that came up.
            choice.is_branch = True
            return "done"
        choice.was_marked = new_mark in ("sure", "ticked") or (
            new_mark == "likely" and face != before
        )
        choice.stayed_open = await self._close()
        if before.is_typed and words(choice.typed) == words(row.label):
            # The field held this text already; one that has not taken it drops it when left.
            await call.send(run_if_present(target, "blur"))
        lost_chip = before.has_chip(row.label) and not face.has_chip(row.label)
        lost_mark = new_mark == "unticked" or (mark, new_mark) == ("likely", "none")
        return "undone" if lost_chip or lost_mark else "done"

    async def _click(self, row: ListRow) -> None:
        call, target = self.call, self.target
        found = await call.send(run(target, "bring", {"label": row.label, "place": row.place}))
        if not found:
            raise ToolError("page_changed", f"The rows of {target.label} changed. Try again.")
        await call.click(related(call, target, found))
        await answered(call)

    async def _withdraw(self) -> None:
        """Leaves the control as it was found, so that its list covers nothing."""
        if not self.call.touched:
            return
        if self._box and self._typed is not None:
            await keyboard.write(self.call, self._box, self._text_before)
            rows = await self._survey()
            # Typing made a typeahead forget its choice, which its old text alone may not restore.
            if old := matching(rows, self._text_before, loosely=False):
                await self._click(old[0])
        await self._close()

    async def _close(self) -> bool:
        way = await run_if_present(self.target, "wayToClose")
        if way == "escape":
            await self.call.send(self.call.page.keyboard.press("Escape"))
        elif way == "blur":
            await self.call.send(run(self.target, "blur"))
        return way is not None


def _rows(described: list[dict[str, Any]]) -> list[ListRow]:
    return [ListRow(**fields) for fields in described]


def _texts(items: list[Node]) -> list[str]:
    return [item.name for item in items if item.role != "option"]
