"""A run's place in its cassette, and the record of what really happens."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pytest_taskv3.cassette.model import Cassette, Event, FailedRequest, Turn
from pytest_taskv3.loop.conversation import Reply, map_reply
from pytest_taskv3.page.element import parse_line
from pytest_taskv3.replay.drift import Drift, Mismatch
from pytest_taskv3.replay.format1.explain import explain
from pytest_taskv3.replay.format1.healing import Healer, Unhealable, remedy_for
from pytest_taskv3.replay.format1.kinds import Kind
from pytest_taskv3.replay.format1.templates import Bindings, Namer, without_numbers
from pytest_taskv3.replay.format1.whereabouts import last_action, last_url, troubles
from pytest_taskv3.replay.player import Mode
from pytest_taskv3.replay.probes import next_reading, without_usual


class Tape:
    def __init__(
        self,
        mode: Mode,
        recorded: Cassette | None,
        kinds: Sequence[Kind],
        *,
        accept_text_changes: bool = False,
        command: Callable[[str], str] = lambda flags: f"run with {flags}",
    ) -> None:
        self.mode = mode
        self.recorded = recorded or Cassette(format=1)
        self.following = recorded is not None and mode in ("replay", "record", "heal")
        """Whether the answers still come from the cassette."""
        self.live = (
            replace(self.recorded, turns=[Turn()], firings=[])
            if self.following
            else Cassette(format=1)
        )
        self.replayed_turns = 0
        self.changed_text: list[str] = []
        self.waited_out: set[str] = set()
        """The toasts that an upgrade has let go by, which a recorded read may still show."""
        self._held = self.following
        self._bindings = Bindings(kinds, self.recorded.literals)
        self.healer = Healer(self._bindings, self.recorded) if mode == "heal" else None
        self._accept_text_changes = accept_text_changes
        self._first_text_change: Mismatch | None = None
        self._command = command
        self._namer: Namer | None = None

    @property
    def _now(self) -> Turn:
        return self.live.turns[-1]

    @property
    def _then(self) -> Turn:
        return self.recorded.turns[len(self.live.turns) - 1]

    @property
    def expected(self) -> Event | None:
        position = len(self._now.saw)
        if self.following and position < len(self._then.saw):
            return self._then.saw[position]
        return None

    @property
    def expects_a_skip(self) -> bool:
        """Whether the call after the expected one was skipped."""
        after = len(self._now.saw) + 1
        return any(seen.kind == "skipped" for seen in self._then.saw[after : after + 1])

    def worth_waiting(self, seen: Event) -> bool:
        """Whether the cassette expects something else, which the page may yet come to show."""
        expected = self.expected
        if (
            expected is None
            or expected.name != seen.name
            or self._match(expected, seen) is not None
        ):
            return False
        return not (self.healer and self.healer.is_harmless(expected, seen))

    def _match(self, expected: Event, seen: Event) -> dict[str, str] | None:
        if expected.label != seen.label:
            return None
        match = self._bindings.matcher(seen.facts)
        bound = match(expected.facts, seen.facts)
        if bound is None and self.waited_out and "page" in expected.facts:
            page = "\n".join(filter(self._may_still_show, expected.facts["page"].split("\n")))
            return match({**expected.facts, "page": page}, seen.facts)
        return bound

    def _may_still_show(self, text: str) -> bool:
        line = parse_line(text)
        return not line or self._bindings.fill(line.name) not in self.waited_out

    def see(self, seen: Event) -> None:
        if self.following:
            expected = self.expected
            bound = self._match(expected, seen) if expected else None
            if bound is not None:
                self._bindings.values.update(bound)
            elif self.healer and expected:
                self._heal(self.healer, expected, seen)
            else:
                self._leave(expected, seen)
            if self.healer and expected:
                self.healer.pair_controls(expected, seen)
        self._now.saw.append(seen)

    def _heal(self, healer: Healer, expected: Event, seen: Event) -> None:
        self._held = False
        try:
            changed = healer.carry_over(expected, seen, len(self.live.turns) - 1)
        except Unhealable as refusal:
            raise self._drift(self._mismatch(expected, seen, str(refusal))) from None
        if changed and not self._first_text_change:
            self._first_text_change = self._mismatch(expected, seen)
        namer = self.namer()
        changed = [without_numbers(namer.scrub(line)) for line in changed if line[2:9] != "target:"]
        listed = list(dict.fromkeys([*self.changed_text, *changed]))
        # What an action reported as having appeared is often listed again as a line of the page.
        said = {f"{text[:2]}{line.name}" for text in listed if (line := parse_line(text[2:]))}
        self.changed_text = [text for text in listed if text not in said]

    def _leave(self, expected: Event | None, seen: Event | None) -> None:
        if self.mode != "record":
            refusal = "the run takes another course." if self.healer else None
            raise self._drift(self._mismatch(expected, seen, refusal))
        self.following = self._held = False

    def recorded_answer(self) -> Reply | FailedRequest | None:
        """Plays the next answer. None means that the live model must be asked."""
        if self.following and (self.expected or self._then.answer is None):
            self._leave(self.expected, None)
        if not self.following:
            return None
        then = self._then
        answer = then.answer
        if isinstance(answer, Reply):
            answer = map_reply(answer, self._bindings.fill)
            if self.healer:
                try:
                    answer = self.healer.aim(answer)
                except Unhealable as refusal:
                    mismatch = self._mismatch(*self.healer.last_pages, str(refusal))
                    raise self._drift(replace(mismatch, turn=mismatch.turn + 1)) from None
        self._now.healed = then.healed or not self._held
        self.replayed_turns += 1
        self.answered(answer, then.by)
        return answer

    def answered(self, answer: Reply | FailedRequest | None, by: str) -> None:
        self._now.answer, self._now.by = answer, by
        self.live.turns.append(Turn())

    def expected_reading(self, probe: str) -> Any:
        """What this probe found at this point of the recording."""
        return next_reading(probe, self._then.probes, self._now.probes)

    def read(self, probe: str, reading: Any) -> None:
        self._now.probes.setdefault(probe, []).append(reading)

    def close(self) -> Cassette | None:
        """Ends the run. Returns the recording to save, or none if the cassette is to stay."""
        if self.following and (self.expected or self._then.answer):
            self._leave(self.expected or Event("view", "", {"unplayed": "turns"}), None)
        if self.healer:
            self._finish_healing()
        if self._held:
            return None
        self._namer = Namer(self._bindings.kinds)
        named = self._namer.recording(self.live)
        for turn in named.turns:
            turn.probes = without_usual(turn.probes)
        return None if named.behaves_as(self.recorded) else named

    def _finish_healing(self) -> None:
        then, now = self.recorded.firings, self.live.firings
        if not self._held and then != now:
            sides = (Event("end", "", {"firings": firings}) for firings in (then, now))
            raise self._drift(self._mismatch(next(sides), next(sides), "other guards fire."))
        if self._first_text_change and not self._accept_text_changes:
            refusal = "what the page says has changed, which needs your consent."
            mismatch = replace(self._first_text_change, refusal=refusal, remedy="accept")
            raise self._drift(replace(mismatch, changed_text=self.changed_text))

    def namer(self) -> Namer:
        """Knows the values that this run bound, under the names that its cassette gives them."""
        return self._namer or Namer(self._bindings.kinds, self._bindings.values)

    def _mismatch(
        self, expected: Event | None, seen: Event | None, refusal: str | None = None
    ) -> Mismatch:
        past = [*(item for turn in self.live.turns for item in turn.saw), *filter(None, [seen])]
        remedy = remedy_for(self._bindings, self.recorded, len(self.live.turns) - 1, expected, seen)
        namer = Namer(self._bindings.kinds, self._bindings.values)
        live = seen and namer.seen(seen)
        action = last_action(past)
        return Mismatch(
            turn=sum(isinstance(turn.answer, Reply) for turn in self.live.turns),
            recorded=expected,
            live=live,
            url=last_url(past),
            last_action=action and without_numbers(namer.scrub(action)),
            troubles=troubles(expected, live),
            refusal=refusal,
            remedy="record" if refusal else remedy,
        )

    def _drift(self, mismatch: Mismatch) -> Drift:
        return Drift(explain(mismatch, self._command), mismatch)
