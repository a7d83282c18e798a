"""Plays one recorded call. An action runs once; replay may read the page again until it matches."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from pytest_taskv3.cassette.model import Event
from pytest_taskv3.loop.tools import Args, Report, Tool, ToolResult, delivered
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.diff import same_data
from pytest_taskv3.page.element import Element, quote
from pytest_taskv3.page.state import PageState
from pytest_taskv3.replay.aiming import Aim
from pytest_taskv3.replay.bookkeeping import ReadNumbers, recorded_effects, recorded_result
from pytest_taskv3.replay.checkpoints import Checkpoints
from pytest_taskv3.replay.drift import Diverged
from pytest_taskv3.replay.handles import handles_in, without_handles
from pytest_taskv3.replay.ports import Reading, Site
from pytest_taskv3.replay.results import AROUND, FACTS
from pytest_taskv3.replay.storing import markup_pieces

_READ_BACK = ("error", "value", "checked")
_FETCHING = ("get_verification_code", "open_verification_link")
"""These do their work when their report is taken, so that a late message can be waited for."""
_RELOAD_PAUSE = 0.25


class CallPlayer:
    def __init__(
        self,
        site: Site,
        noise: Noise,
        checkpoints: Checkpoints,
        aim: Aim,
        reads: ReadNumbers,
        own_tools: Collection[str],
    ) -> None:
        self._site, self._noise, self._checkpoints = site, noise, checkpoints
        self._aim, self._reads, self._own_tools = aim, reads, own_tools
        self.report: ToolResult | Report | None = None
        """Of the call being played, once it has run. Recording takes it up after a drift."""
        self.changed_facts: dict[str, Any] | None = None
        """What a test's own tool gave, if it is not what was recorded."""

    async def _again_until(self, tool: Tool, args: Args, holds: Callable[[Any], bool]) -> None:
        """For a call that sent no input, which can therefore be made again."""

        async def comes_to_hold(_: Reading) -> bool:
            self.report = await tool.act(args)
            if tool.traits.read:
                self.report = await delivered(self.report)
            return holds(self.report)

        if not holds(self.report):
            await self._checkpoints.waiter.until(comes_to_hold, lambda: True)

    async def _result(self) -> ToolResult:
        assert self.report
        self.report = await delivered(self.report)
        return self.report

    async def act(self, tool: Tool, args: Args, expected: Event) -> ToolResult:
        site, checkpoints, notes = self._site, self._checkpoints, expected.bookkeeping
        is_own = tool.name in self._own_tools

        def goes_as_recorded(report: object) -> bool:
            """A toast or a fade may be in the way for a moment."""
            if isinstance(report, ToolResult) and report.status == "refused":
                return report.error_class == expected.facts.get("error")
            return True

        site.skip_waits(True, briskly=not tool.traits.fills)
        site.hold(not is_own and checkpoints.matched is not None)
        self.report = await tool.act(args)
        await self._again_until(tool, args, goes_as_recorded)
        if not is_own and not handles_in(args):
            self._aim.check_subject(expected.facts.get("target", ""))
        site.skip_waits(True, briskly=True)
        checkpoints.forget()
        checkpoints.has_filled = tool.traits.fills

        async def reload() -> None:
            """A reload after a wait asks the server for what the wait was for."""
            if site.now() < checkpoints.waiter.skipped_until + 2 * _RELOAD_PAUSE:
                await site.sleep(_RELOAD_PAUSE)
                self.report = await tool.act(args)

        if not isinstance(report := self.report, ToolResult) and report:
            fetches = tool.name in _FETCHING and not is_own
            if fetches:
                await self._await_message(report, expected)
            if "early" in notes:
                if fetches:
                    report.deliver()
                return self.from_cassette(tool, expected, touched_page=True)
            await checkpoints.await_next(reload if "same_url" in notes else None)
        return await self._checked(tool, expected)

    async def _await_message(self, report: Report, expected: Event) -> None:
        async def has_arrived(_: Reading | None = None) -> bool:
            return (await report.take()).ok or expected.kind != "ok"

        if not await has_arrived():
            await self._checkpoints.waiter.until(has_arrived, lambda: True)

    async def read(self, tool: Tool, args: Args, expected: Event) -> ToolResult:
        checkpoints, notes = self._checkpoints, expected.bookkeeping
        if tool.name in self._own_tools:
            return await self._read_with_own_tool(tool, args, expected)
        if waited := notes.get("waited"):
            checkpoints.waiter.skip(waited, was_met="selector" in args and expected.kind == "ok")
        is_early = expected.read or "early" in notes
        if (is_early and tool.name != "get_html") or expected.kind == "error":
            return self.from_cassette(tool, expected)
        if not is_early:
            await checkpoints.await_next()
        self._site.aim({})
        self.report = await delivered(await tool.act(args))
        if took := expected.facts.get("took"):
            await self._again_until(tool, args, lambda result: not self._lost(took, result))
            checkpoints.forget()
            for value in self._lost(took, await self._result()):
                raise Diverged(f"the model used {value!r}, which is no longer there.")
        result = await self._result()
        if not result.ok:
            return self.from_cassette(tool, expected)
        return self._as_recorded(tool, result, expected)

    def _lost(self, took: list[str], result: ToolResult) -> list[str]:
        pieces = list(markup_pieces(result.text))
        absent = (value for value in took if value not in result.text)
        return [v for v in absent if not any(self._noise.same(v, piece) for piece in pieces)]

    async def _read_with_own_tool(self, tool: Tool, args: Args, expected: Event) -> ToolResult:
        """It is asked again while it differs, as what it reads may still be on its way."""

        def holds(result: ToolResult) -> bool:
            facts = Event.of_result(tool.name, result).facts
            return same_data(expected.facts, facts, self._noise.fork(), FACTS)

        self._checkpoints.forget()
        self.report = await delivered(await tool.act(args))
        await self._again_until(tool, args, holds)
        return await self._checked(tool, expected)

    async def _checked(self, tool: Tool, expected: Event) -> ToolResult:
        """The result of a call that has run, which must have gone as it did."""
        result = await self._result()
        live, is_own = Event.of_result(tool.name, result), tool.name in self._own_tools
        was_refused = "refused" in expected.bookkeeping
        if live.kind != expected.kind or (result.status == "refused") != was_refused:
            then, now = expected.facts.get("error", expected.kind), result.error_class or live.kind
            text = without_handles(result.text).partition("\n")[0]
            raise Diverged(f"`{tool.name}` was `{then}`, and is now `{now}`. {text}")
        if is_own and not same_data(expected.facts, live.facts, self._noise, FACTS):
            self.changed_facts = self._noise.name(live.facts, FACTS)
        for key in () if is_own else _READ_BACK:
            old, new = expected.facts.get(key), live.facts.get(key)
            if not same_data(old, new, self._noise, FACTS + key):
                raise Diverged(f"`{tool.name}` gave {key}={quote(old)}, and now {quote(new)}.")
        return self._as_recorded(tool, result, expected)

    def _as_recorded(self, tool: Tool, result: ToolResult, expected: Event) -> ToolResult:
        """The result with all that depends on timing as it was, so that guards decide the same."""
        if tool.traits.read and result.ok:
            counts_fields = tool.name == "observe" and tool.name not in self._own_tools
            read = self._reads.recalled(expected.bookkeeping, result.read, counts_fields)
            result = replace(result, read=read)
        matched = self._checkpoints.matched
        toasts = matched.diff.old.messages if matched and expected.checkpoint else ()
        if toasts and result.facts is not None:
            names = self._noise.fill([toast.name for toast in toasts if toast.name])
            appeared = list(dict.fromkeys([*names, *result.facts.get("appeared", ())]))
            facts = {**result.facts, "appeared": appeared, "unchanged": False}
            result = replace(result, facts=facts, delta=self._site.tell(facts))
        touched_page = result.effects.touched_page
        return replace(result, effects=recorded_effects(expected, touched_page=touched_page))

    def from_cassette(
        self, tool: Tool, expected: Event, *, touched_page: bool = False
    ) -> ToolResult:
        """The result of a call that was made while the page was on its way to another state."""
        notes, fill = expected.bookkeeping, self._noise.fill
        facts = fill({**expected.facts, **notes.get("early", {})})
        text = fill(notes.get("text", "Done."))
        if page := expected.read:
            elements = tuple(
                Element(e.role, fill(e.name), fill(e.attributes)) for e in page.elements
            )
            text = facts["page"] = self._site.show(
                PageState(fill(page.url), fill(page.title), elements)
            )
        result = recorded_result(expected, facts, text)
        around = {key: value for key, value in facts.items() if key in AROUND or "tab" in key}
        effects = replace(result.effects, touched_page=touched_page)
        result = replace(result, delta=self._site.tell(around), effects=effects)
        return self._as_recorded(tool, result, expected)
