"""Plays a cassette's decisions on the live site, and compares the site with its checkpoints."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from pytest_taskv3.cassette.model import END, TASK, Cassette, Event, Turn
from pytest_taskv3.loop.conversation import Reply
from pytest_taskv3.loop.tools import Args, Report, Tool, ToolResult
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.changes import Exact, PageChange
from pytest_taskv3.page.diff import same_data
from pytest_taskv3.page.element import Element, parse_line, quote
from pytest_taskv3.page.match import Match, NoMatch, match, match_by_label, position_of
from pytest_taskv3.page.state import Checkpoint, Locator, PageState
from pytest_taskv3.replay import compare
from pytest_taskv3.replay.bookkeeping import recorded_effects, recorded_result
from pytest_taskv3.replay.checks import Checks
from pytest_taskv3.replay.drift import Broken, Drift
from pytest_taskv3.replay.explain import drift_of
from pytest_taskv3.replay.handles import without_handles
from pytest_taskv3.replay.player import Answer, Playback, ReplaySettings
from pytest_taskv3.replay.policy import POLICIES, distinct
from pytest_taskv3.replay.ports import Reading, Site
from pytest_taskv3.replay.probes import next_reading
from pytest_taskv3.replay.recorder import GONE, Recorder
from pytest_taskv3.replay.results import AROUND, FACTS
from pytest_taskv3.replay.storing import markup_pieces
from pytest_taskv3.replay.values import lost_value
from pytest_taskv3.replay.waiting import Care, Comparison, Waiter

_UNSEEN_HANDLES = 9001
"""Where the numbers start for targets that no read of this run has shown."""
_READ_BACK = ("error", "value", "checked")
_BEHAVIOUR = ("request", "error", "download")
_RELOAD_PAUSE = 0.25


class Replayer(Recorder):
    """Carries on past changes for as long as it finds its targets.

    With `--taskv3-record` it stops following at the first difference, and is then a recorder.
    """

    def __init__(self, settings: ReplaySettings, noise: Noise, recorded: Cassette) -> None:
        super().__init__(settings, noise, recorded)
        self.following = True
        self.live = replace(recorded, turns=[Turn()], firings=[])
        self._events = recorded.events
        self._at = 0
        """The position of the event that comes next."""
        self._waiter: Waiter
        self._matched: Comparison | None = None
        """Of the next checkpoint, until input is sent."""
        self._earlier: PageState | None = None
        self._changes: list[PageChange] = []
        self._renamed: tuple[Locator, Match] | None = None
        self._own_facts: dict[str, Any] | None = None
        self._unseen: dict[tuple[str, str], int] = {}
        self._numbers = count(_UNSEEN_HANDLES)
        self._has_filled = False

    async def attach(self, site: Site, own_tools: Collection[str]) -> None:
        site.background_requests = set(self.recorded.background_requests)
        checks = Checks(self.recorded, site.checks)
        self._waiter = Waiter(site, self._noise, self._settings.met, checks)
        site.skip_waits(True, briskly=True)
        await super().attach(site, own_tools)

    async def _watch_messages(self) -> None:
        """Watching costs time, and a toast that is new is seen while it is waited out."""
        checkpoints = (event.checkpoint for event in self._events if event.checkpoint)
        if not self.following or any(checkpoint.messages for checkpoint in checkpoints):
            await super()._watch_messages()

    @property
    def _then(self) -> Turn:
        return self.recorded.turns[len(self.live.turns) - 1]

    @property
    def _expected(self) -> Event | None:
        position = len(self.live.turns[-1].saw)
        return self._then.saw[position] if position < len(self._then.saw) else None

    def _break(self, reason: str) -> None:
        """The recorded decisions no longer fit the site."""
        if self.mode != "record":
            raise self._drift(Broken(reason, *self._whereabouts()))
        self._hand_over()

    def _hand_over(self) -> None:
        self.following = False
        self.site.hold(False)
        self.site.skip_waits(False)

    def _whereabouts(self) -> tuple[int, str | None, str | None]:
        turn = sum(isinstance(turn.answer, Reply) for turn in self.live.turns)
        acted = [event for event in self.live.events if "target" in event.facts]
        page = self._matched.reading.page if self._matched else None
        action = self.scrub(f"{acted[-1].name} {acted[-1].facts['target']}") if acted else None
        return turn, page.url if page else None, action

    def _drift(self, broken: Broken | None = None) -> Drift:
        return drift_of(distinct(self._changes), broken, self._settings)

    async def _probe(self, name: str, read: Callable[[], Awaitable[Any]]) -> Any:
        if not self.following:
            return await super()._probe(name, read)
        if self.mode == "record" and name in ("fingerprint", "identity"):
            # The first reading after a drift must have one to be compared with.
            await read()
        so_far = self.live.turns[-1].probes
        reading = next_reading(name, self._then.probes, so_far)
        so_far.setdefault(name, []).append(reading)
        return reading

    def recorded_answer(self) -> Answer | None:
        if self.following and (self._expected or self._then.answer is None):
            self._break("the run takes another course.")
        then = self._then if self.following else Turn()
        if isinstance(then.answer, Reply) and self._noise.unbound(_typed_values(then)):
            self._break("a value that the model used is no longer on the page.")
        if not self.following or then.answer is None:
            return None
        answer = self._aimed(then, then.answer) if isinstance(then.answer, Reply) else then.answer
        stored = self._log_answer(answer, then.by)
        stored.answer, stored.locators, stored.healed = (
            then.answer,
            dict(then.locators),
            then.healed,
        )
        self.replayed_turns += 1
        return answer

    def _aimed(self, turn: Turn, reply: Reply) -> Reply:
        """The reply as a model would give it now: with this run's values, refs and marks."""
        fill = self._noise.fill
        calls = [replace(c, args=fill(c.args), malformed=fill(c.malformed)) for c in reply.calls]
        for (position, argument), locator in turn.locators.items():
            kind = "mark" if argument == "mark" else "ref"
            handle = self._handle_of(locator, kind)
            value = int(handle.partition("=")[2]) if argument == "mark" else handle
            calls[position] = replace(
                calls[position], args={**calls[position].args, argument: value}
            )
        return replace(reply, text=fill(reply.text), calls=calls)

    def _handle_of(self, locator: Locator, kind: str) -> str:
        label, matched = self._noise.fill(locator.label), self._matched
        if matched and (at := position_of(locator, matched.diff.page.old)) is not None:
            partner = matched.diff.page.counterparts.get(at)
            label = label if partner is None else matched.diff.page.new[partner].label
        if GONE not in locator.hints and (handle := self.site.handle_of(label, kind)):
            return handle
        key = (locator.label, locator.hints.get(GONE, ""))
        return (
            f"{kind}={self._unseen.get(key) or self._unseen.setdefault(key, next(self._numbers))}"
        )

    def _next_checkpoint(self, start: int) -> int | None:
        positions = range(start, len(self._events))
        return next((at for at in positions if self._events[at].checkpoint), None)

    async def _match(
        self, start: int, retry: Callable[[], Awaitable[None]] | None = None
    ) -> Comparison | None:
        """Waits for the first checkpoint from event `start` on. None if it holds no page."""
        at = self._next_checkpoint(start)
        checkpoint = None if at is None else self._events[at].checkpoint
        if at is None or checkpoint is None or checkpoint.page is None:
            return None
        if not self._matched:
            self._matched = await self._waiter.match(checkpoint, self._care(at, checkpoint), retry)
        if self._matched.changes and self.mode == "record":
            self._hand_over()
        elif self.following:
            self._noise.adopt(self._matched.noise)
            self.site.hold()
        return self._matched

    def _care(self, at: int, checkpoint: Checkpoint) -> Care:
        event, following = self._events[at], self._next_checkpoint(at + 1)
        if event.kind == END:
            return Care(True, event.bookkeeping.get("timers", ()))
        after = self._events[following].checkpoint if following else None
        is_unchanged = checkpoint.page == self._earlier
        stops_filling = self._has_filled and event.name != "type"
        return Care(bool(after and after.effects) or is_unchanged or stops_filling)

    async def _take_checkpoint(self, handles: dict[str, str] | None = None) -> None:
        if self.following and not self._checkpoint:
            expected = self._expected
            if expected and expected.checkpoint:
                await self._pass(expected.checkpoint)
            else:
                self._break("the run takes another course.")
        if not self.following:
            await super()._take_checkpoint(handles)
        if handles is None:
            self._matched = None
            self.site.hold(False)

    async def _pass(self, recorded: Checkpoint) -> None:
        matched = await self._match(self._at)
        if not self.following:
            return
        self._checkpoint = recorded
        if matched is None:
            return
        self._waiter.passed(matched)
        earlier, self._earlier = self._earlier, recorded.page
        renamed, self._renamed = self._renamed, None
        if not matched.changes:
            return
        self._checkpoint = self._accepted(matched, earlier)
        self._earlier = self._checkpoint.page
        changes = compare.diff_checkpoints(recorded, self._checkpoint, Exact(), earlier).changes
        known = {change.id for change in self._changes}
        self._changes += changes
        if renamed and (problem := _doubt(*renamed, [c for c in changes if c.id not in known])):
            self._break(problem)
        self._check_values(changes)
        self._stop_if_asked()

    def _accepted(self, matched: Comparison, earlier: PageState | None) -> Checkpoint:
        """The checkpoint with every change made that no rule ignores."""
        noise, recorded = self._noise, matched.diff.old
        changed = matched.diff.merged(set(matched.changes).__contains__, noise.name)
        # A change has its id only once its noise has been named.
        named = compare.diff_checkpoints(recorded, changed, Exact(), earlier)
        return named.merged(lambda change: not noise.rules.ignores(change))

    def _check_values(self, changes: list[PageChange]) -> None:
        shown = [change for change in changes if change.kind not in ("moved", *_BEHAVIOUR)]
        gone, added = [c.before for c in shown], [c.after for c in shown]
        swapped = sorted(set(filter(None, gone)) & set(added))
        turn = len(self.live.turns) - 1
        if any(gone) and (problem := lost_value(self.recorded, turn, gone, added, swapped)):
            self._break(problem)

    def require_unchanged(self, doubt: Callable[[list[str]], str | None]) -> None:
        shown = [change for change in self._changes if change.kind not in _BEHAVIOUR]
        if self.following and (problem := doubt([self._noise.fill(c.before) for c in shown])):
            self._break(self.scrub(problem))

    def _stop_if_asked(self) -> None:
        settings = self._settings
        if settings.stops_at_drift and self.mode == "replay" and self._untaken():
            raise self._drift()

    def _untaken(self) -> list[PageChange]:
        """The changes that fail the test."""
        settings, changes = self._settings, distinct(self._changes)
        if self.mode != "heal":
            return [change for change in changes if change.kind not in settings.tolerated]
        takes = "heals_with_consent" if settings.has_consent else "heals"
        return [change for change in changes if not getattr(POLICIES[change.kind], takes)]

    async def run_tool(self, tool: Tool, args: Args, kind: str | None = None) -> ToolResult:
        expected = self._expected if self.following else None
        fits = expected and expected.name == tool.name and expected.kind in ("ok", "error", "view")
        if self.following and not fits:
            self._break("the run takes another course.")
        if self.following and self._is_action(tool):
            await self._take_checkpoint(self._handles_in(tool.name, args))
        if self.following and expected:
            play = self._act if self._is_action(tool) else self._read
            if result := await play(tool, args, expected):
                return result
        return await super().run_tool(tool, args, kind)

    async def _find_targets(self, tool: Tool, args: Args) -> bool:
        """Points the call's handles at their controls. False if one is not there."""
        turn, position = self.stored.turns[-2], self._call_position
        positions = {}
        for argument, handle in self._handles_in(tool.name, args).items():
            if locator := turn.locators.get((position, argument)):
                try:
                    found, element = await self._find(locator)
                except NoMatch as refusal:
                    self._break(self.scrub(str(refusal)))
                    return False
                positions[handle] = found
                if element:
                    compare.set_locator(turn, position, argument, element)
        self.site.aim(positions)
        return True

    async def _find(self, locator: Locator) -> tuple[int, Locator | None]:
        """Its position in the last reading, and its new locator if it needs one."""
        matched, stored = self._matched, self._checkpoint and self._checkpoint.page
        if not (matched and stored):
            return await self._find_on_busy_page(locator), None
        found = match(locator, matched.diff.page, matched.noise)
        if found.evidence != "label":
            self._renamed = locator, found
            self.stored.turns[-2].healed = True
        live = matched.diff.page.new[found.position]
        if position_of(locator, stored.elements) is not None and found.evidence == "label":
            return matched.positions[found.position], None
        named = compare.stored_element(live, self._noise.name)
        return matched.positions[found.position], replace(Locator.of(named), hints=locator.hints)

    async def _find_on_busy_page(self, locator: Locator) -> int:
        async def shows_it(reading: Reading) -> bool:
            with suppress(NoMatch):
                return bool(match_by_label(locator, reading.page.elements, self._noise.fork()))
            return False

        reading = await self._waiter.until(shows_it, lambda: True)
        return match_by_label(locator, reading.page.elements, self._noise).position

    async def _act(self, tool: Tool, args: Args, expected: Event) -> ToolResult | None:
        """None if the cassette was left before anything was done."""
        site, notes = self.site, expected.bookkeeping
        is_refusal = "refused" in notes
        locators = self.stored.turns[-2].locators.items() if len(self.stored.turns) > 1 else ()
        is_gone = any(at == self._call_position and GONE in to.hints for (at, _), to in locators)
        if is_gone or (is_refusal and not (self._checkpoint and self._checkpoint.page)):
            self._matched = None
            return self._from_cassette(tool, expected)
        if not await self._find_targets(tool, args):
            return None
        site.skip_waits(True, briskly=not tool.traits.fills)
        site.hold(tool.name not in self._own_tools and self._matched is not None)
        report = await self._act_when_ready(tool, args, expected)
        self._check_subject(tool, args, expected)
        site.hold(False)
        site.skip_waits(self.following, briskly=self.following)
        self._matched, self._has_filled = None, tool.traits.fills
        if isinstance(report, ToolResult) or not self.following:
            return await self._checked(tool, await _taken(report), expected)
        if "early" in notes:
            return self._from_cassette(tool, expected)

        async def reload() -> None:
            """A reload after a wait asks the server for what the wait was for."""
            nonlocal report
            if site.now() < self._waiter.skipped_until + 2 * _RELOAD_PAUSE:
                await site.sleep(_RELOAD_PAUSE)
                report = await tool.act(args)

        reloads = tool.traits.navigates and "same_url" in notes
        await self._match(self._at + 1, reload if reloads else None)
        return await self._checked(tool, await _taken(report), expected)

    async def _act_when_ready(self, tool: Tool, args: Args, expected: Event) -> ToolResult | Report:
        """A refusal sent no input, so it is tried again while a toast or a fade is in the way."""
        report = await tool.act(args)

        def is_unexpected() -> bool:
            return (
                isinstance(report, ToolResult)
                and report.status == "refused"
                and report.error_class != expected.facts.get("error")
            )

        async def goes_through(_: Reading) -> bool:
            nonlocal report
            report = await tool.act(args)
            return not is_unexpected()

        if is_unexpected():
            await self._waiter.until(goes_through, lambda: True)
        return report

    def _check_subject(self, tool: Tool, args: Args, expected: Event) -> None:
        """A CSS selector may have come to mean another control."""
        matched, at = self._matched, self.site.subject()
        target = parse_line(expected.facts.get("target", ""))
        if self._handles_in(tool.name, args) or not (matched and target and at is not None):
            return
        if position_of(Locator.of(target), matched.diff.page.old) is not None:
            with suppress(NoMatch):
                found = match(Locator.of(target), matched.diff.page, matched.noise)
                if matched.positions[found.position] == at:
                    return
            now = matched.reading.page.elements[at].label
            self._break(self.scrub(f"its selector named {target.label}, and now names {now}."))

    async def _read(self, tool: Tool, args: Args, expected: Event) -> ToolResult | None:
        site, notes = self.site, expected.bookkeeping
        waiter = self._waiter
        if waited := notes.get("waited"):
            waiter.skipped_until = max(waiter.skipped_until, site.now()) + waited
        is_early = expected.read or "early" in notes
        if tool.name in self._own_tools:
            return await self._reread(tool, args, expected)
        if (is_early and tool.name != "get_html") or expected.kind == "error":
            return self._from_cassette(tool, expected)
        if not is_early:
            await self._match(self._at + 1)
        if not self.following:
            return None
        site.aim({})
        result = await _taken(await tool.act(args))
        if took := expected.facts.get("took"):
            result = await self._with_taken_values(tool, args, took, result)
        if not self.following:
            return await self._noted(tool, result)
        if not result.ok:
            return self._from_cassette(tool, expected)
        return self._as_recorded(tool, result, expected)

    async def _with_taken_values(
        self, tool: Tool, args: Args, took: list[str], result: ToolResult
    ) -> ToolResult:
        def missing() -> list[str]:
            pieces = list(markup_pieces(result.text))
            absent = (value for value in took if value not in result.text)
            return [v for v in absent if not any(self._noise.same(v, piece) for piece in pieces)]

        async def has_them(_: Reading) -> bool:
            nonlocal result
            result = await _taken(await tool.act(args))
            return not missing()

        if missing():
            await self._waiter.until(has_them, lambda: True)
            self._matched = None
        if lost := missing():
            self._break(f"the model used {lost[0]!r}, which is no longer there.")
        return result

    async def _reread(self, tool: Tool, args: Args, expected: Event) -> ToolResult:
        """A test's own read is asked again while it differs, as it may be waiting for the site."""
        self.site.hold(False)
        report = await tool.act(args)
        result = await _taken(report)

        def holds() -> bool:
            facts = Event.of_result(tool.name, result).facts
            return same_data(expected.facts, facts, self._noise.fork(), FACTS)

        async def comes_to_hold(_: Reading) -> bool:
            nonlocal result
            result = await _taken(report)
            return holds()

        if not holds():
            await self._waiter.until(comes_to_hold, lambda: True)
        self._matched = None
        return await self._checked(tool, result, expected)

    async def _checked(self, tool: Tool, result: ToolResult, expected: Event) -> ToolResult:
        """The result of a call that has run, which must have gone as it did."""
        live, is_own = Event.of_result(tool.name, result), tool.name in self._own_tools
        was_refused = "refused" in expected.bookkeeping
        if self.following and (
            live.kind != expected.kind or (result.status == "refused") != was_refused
        ):
            await self._list_what_changed()
            self._break(self._failure(tool, result, expected))
        compared = {*expected.facts, *live.facts} if is_own else _READ_BACK
        for key in compared if self.following else ():
            then, now = expected.facts.get(key), live.facts.get(key)
            if same_data(then, now, self._noise, FACTS + key):
                continue
            if is_own and self.mode != "record":
                self._own_facts = self._noise.name(live.facts, FACTS)
            else:
                await self._list_what_changed()
                told = f"`{tool.name}` gives {key}={quote(now)}, where it gave {quote(then)}."
                self._break(self.scrub(told))
            break
        if not self.following:
            return await self._noted(tool, result)
        return self._as_recorded(tool, result, expected)

    async def _list_what_changed(self) -> None:
        """The page that an action led to most often tells why the action went another way."""
        if self._matched and self._matched.changes and self.mode != "record":
            accepted = self._accepted(self._matched, self._earlier)
            recorded = self._matched.diff.old
            self._changes += compare.diff_checkpoints(
                recorded, accepted, Exact(), self._earlier
            ).changes

    def _failure(self, tool: Tool, result: ToolResult, expected: Event) -> str:
        then = expected.facts.get("error", expected.kind)
        text = without_handles(result.text).partition("\n")[0]
        return self.scrub(
            f"`{tool.name}` was `{then}`, and is now `{result.error_class or 'ok'}`: {text}"
        )

    def _as_recorded(self, tool: Tool, result: ToolResult, expected: Event) -> ToolResult:
        """A live result with what the guards must be told as they were."""
        effects = recorded_effects(expected, touched_page=result.effects.touched_page)
        if tool.traits.read and result.ok:
            counts_fields = tool.name == "observe" and tool.name not in self._own_tools
            read = self._reads.recalled(expected.bookkeeping, result.read, counts_fields)
            result = replace(result, read=read)
        toasts = self._matched.diff.old.messages if self._matched and expected.checkpoint else ()
        if toasts and result.facts is not None:
            names = self._noise.fill([toast.name for toast in toasts if toast.name])
            appeared = list(dict.fromkeys([*names, *result.facts.get("appeared", ())]))
            facts = {**result.facts, "appeared": appeared}
            facts.pop("unchanged", None)
            result = replace(result, facts=facts, delta=self.site.tell(facts))
        return replace(result, effects=effects)

    def _from_cassette(self, tool: Tool, expected: Event) -> ToolResult:
        """The result of a call that was made while the page was on its way to somewhere else."""
        notes, fill = expected.bookkeeping, self._noise.fill
        facts = fill({**expected.facts, **notes.get("early", {})})
        text = fill(notes.get("text", "Done."))
        if page := expected.read:
            elements = (Element(e.role, fill(e.name), fill(e.attributes)) for e in page.elements)
            text = facts["page"] = self.site.show(
                PageState(fill(page.url), fill(page.title), tuple(elements))
            )
        result = recorded_result(expected, facts, text)
        is_input = self._is_action(tool) and result.status != "refused"
        effects = replace(result.effects, touched_page=is_input)
        around = {key: value for key, value in facts.items() if key in AROUND or "tab" in key}
        result = replace(result, delta=self.site.tell(around), effects=effects)
        return self._as_recorded(tool, result, expected)

    def see(self, event: Event) -> None:
        expected = self._expected if self.following else None
        if self.following and (problem := self._mismatch(expected, event)):
            self._break(problem)
        if not (self.following and expected):
            return super().see(event)
        self.live.turns[-1].saw.append(event)
        stored = replace(expected, checkpoint=self._checkpoint or expected.checkpoint)
        if self._own_facts is not None:
            stored, self._own_facts = replace(stored, facts=self._own_facts), None
            self._changes += filter(None, [compare.fact_change(expected, stored)])
        elif "target" in stored.facts and event.is_result:
            turn, position = self.stored.turns[-2], self._call_position - 1
            aimed = [found for (at, _), found in turn.locators.items() if at == position]
            if aimed and stored.checkpoint != expected.checkpoint:
                stored = replace(stored, facts={**stored.facts, "target": aimed[0].label})
        self.stored.turns[-1].saw.append(stored)
        self._checkpoint, self._at = None, self._at + 1
        return None

    def _mismatch(self, expected: Event | None, event: Event) -> str | None:
        if expected is None or expected.label != event.label:
            then = f"`{expected.label}`" if expected else "the model's turn"
            return f"the run takes another course: it was {then}, and is now `{event.label}`."
        if event.kind in ("ok", "error", "view") and event.name != "finish":
            return None
        facts = event.facts if event.kind == TASK else without_handles(event.facts)
        if same_data(expected.facts, facts, self._noise, FACTS):
            return None
        keys = [
            f"{key} was {quote(expected.facts.get(key))}, and is now {quote(facts.get(key))}"
            for key in {**expected.facts, **facts}
            if not same_data(
                expected.facts.get(key), facts.get(key), self._noise.fork(), FACTS + key
            )
        ]
        what = (
            "the task is not the one that was recorded"
            if event.kind == TASK
            else f"`{event.label}` differs"
        )
        return self.scrub(f"{what}: {'; '.join(keys)}.")

    def close(self) -> Playback:
        if self.following and (self._expected or self._then.answer):
            self._break("the run left part of the recording unplayed.")
        if not self.following:
            return super().close()
        if not self._changes:
            has_other_firings = self.mode == "record" and self.live.firings != self.recorded.firings
            return super().close() if has_other_firings else Playback()
        if self.live.firings != self.recorded.firings:
            self._break("other guards fire.")
        accepted = compare.with_fresh_reads(self.recorded, self._finished())
        if self._untaken():
            return Playback(None, distinct(self._changes), accepted, self._drift())
        return Playback(
            accepted if self.mode == "heal" else None, distinct(self._changes), accepted
        )


def _typed_values(turn: Turn) -> list[Any]:
    return [
        value
        for position, call in enumerate(turn.calls)
        for name, value in call.args.items()
        if (position, name) not in turn.locators and name != "reason"
    ]


async def _taken(report: ToolResult | Report) -> ToolResult:
    if isinstance(report, ToolResult):
        return report
    result = await report.take()
    report.deliver()
    return result


def _doubt(locator: Locator, found: Match, changes: Collection[PageChange]) -> str | None:
    """A renamed control must do what the old one did. Where only its place spoke for it, the page
    must also answer in the same way."""
    harmless = ("added", "moved") if found.evidence == "place" else POLICIES.keys() - _BEHAVIOUR
    if any(c.kind not in harmless or c.before.startswith("url ") for c in changes):
        return f"{locator.label} is gone, and the control in its place does something else."
    return None
