"""What an upgrade requires of the site: all that release 0.1 stored of it at rest."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from typing import Any

from pytest_taskv3.cassette.migrations.format1.texts import Texts
from pytest_taskv3.cassette.model import Cassette, Event
from pytest_taskv3.noise.noise import Noise
from pytest_taskv3.page.element import Element, parse_line, parse_lines, quote
from pytest_taskv3.page.live import shows_work
from pytest_taskv3.support.jsondata import strings_in

_OF_THE_MOMENT = frozenset(
    """target page appeared opened unchanged url reloaded status not_ready failed_requests
    page_errors download download_failed""".split()  # noqa: SIM905
)
"""What a built-in tool told of the page around it. The page itself is asked for these."""
_UNISSUED = 9000


class StandIn:
    """Follows a run through the old cassette. `at` is always the position of a step."""

    def __init__(self, recorded: Cassette, noise: Noise) -> None:
        self.recorded = recorded
        self.texts = Texts(noise, recorded.noise["literals"])
        self._handles: dict[str, str | None] = {}
        self._labels: dict[str, str] = {}

    def handle_for(self, old: str) -> str | None:
        """This run's ref or mark for the same control. None if that is not on the page."""
        kind, _, number = old.partition("=")
        return self._handles.get(old, f"{kind}={_UNISSUED + int(number)}")

    def label_of(self, old: str) -> str:
        return self._labels[old]

    def in_result(self, at: int, event: Event, *, is_built_in: bool) -> list[str]:
        """How a task, a note or a call's own result differs."""
        old = self.recorded.steps[at].result
        keys = [*({**old.facts, **event.facts} if old.kind == "task" else old.facts)]
        if is_built_in or old.kind == "end":
            keys = ["status"] if old.kind == "end" else [k for k in keys if k not in _OF_THE_MOMENT]
        self._pair_controls(old, event)
        return self.texts.differences(*(_lines(one.facts, keys) for one in (old, event)))

    def in_read(self, at: int, event: Event, toasts: Collection[str]) -> list[str]:
        """How the page differs that a read gives, unless the old one was read too early."""
        old, *later = (step.result for step in self.recorded.steps[at : at + 3])
        then, now = (str(one.facts.get("page", "")) for one in (old, event))
        if not then or old.kind == "end":
            return []
        found = self._in_page(then, now, toasts)
        was_at_work = any(_is_passing(line) for line in found if line.startswith("-"))
        was_read_again = [one.name for one in later] == ["wait", old.name]
        return [] if was_at_work or was_read_again else found

    def after_action(self, at: int, appeared: Sequence[str], page: Sequence[str]) -> list[str]:
        """What the action brought then and the page lacks, and what it never brought before."""
        facts = self.recorded.steps[at].result.facts
        wanted = [*facts.get("appeared", ()), *([f"url={facts['url']}"] if "url" in facts else ())]
        texts = [*appeared, *page, *(element.name for element in parse_lines("\n".join(page)))]
        lost = [
            f"- {self.texts.fill(text)}"
            for text in wanted
            if not self.texts.is_among(text, texts) and not _is_passing(text)
        ]
        before = facts.get("appeared", [])
        if not appeared or any(text.endswith("…") for text in before[-1:]):
            return lost
        # It may also have come a moment later then, in time for another step.
        seen = "\n".join(strings_in([self.texts.fill(s.result.facts) for s in self.recorded.steps]))
        gained = [line for line in self.texts.differences(before, appeared) if line[0] == "+"]
        return lost + [
            line
            for line in gained
            if line[2:].rstrip("…") not in seen and not _is_passing(line[2:])
        ]

    def in_last_page(self, at: int, page: str, toasts: Collection[str]) -> list[str]:
        return self._in_page(self.recorded.steps[at].result.facts.get("page", ""), page, toasts)

    def in_effects(self, at: int, effects: dict[str, list[str]]) -> list[str]:
        """How the `requests`, `page_errors` and `downloads` of a whole run differ."""
        old = self.recorded.steps[at].result.facts
        return [
            line
            for key, lines in effects.items()
            for line in self.texts.differences(old.get(key, []), lines)
        ]

    def _in_page(self, then: str, now: str, toasts: Collection[str]) -> list[str]:
        """A recording waits until a toast is gone, where release 0.1 still saw it."""
        gone = [toast for toast in toasts if quote(toast) not in now]
        old, new = ([s for s in page.split("\n") if s[:1] != "["] for page in (then, now))
        old = [s for s in old if not any(not self.texts.differences([s], [t]) for t in gone)]
        for before, after in _pairs(then, now):
            # A control without a name is now named after its column or its caption.
            if after and after.name and not before.name:
                named = f"{after.role} {quote(after.name)}"
                at = next((i for i, s in enumerate(new) if parse_line(s) == after), None)
                if at is not None:
                    new[at] = new[at].replace(named, f'{after.role} ""', 1)
        return self.texts.differences(old, new)

    def _pair_controls(self, old: Event, event: Event) -> None:
        then, now = ("\n".join(strings_in(one.facts)) for one in (old, event))
        for before, after in _pairs(self.texts.fill(then), now):
            if before.handle:
                self._handles[before.handle] = after.handle if after else None
                self._labels[before.handle] = before.label


def _pairs(then: str, now: str) -> list[tuple[Element, Element | None]]:
    """Each old control with the one that has its name, or else its place."""
    old, new = ([e for e in parse_lines(page) if e.is_control] for page in (then, now))
    matcher = SequenceMatcher(None, [e.label for e in old], [e.label for e in new], autojunk=False)
    pairs: list[tuple[Element, Element | None]] = []
    for _, a, b, c, d in matcher.get_opcodes():
        pairs += zip(old[a:b], new[c:d] if b - a == d - c else [None] * (b - a), strict=True)
    return pairs


def _is_passing(line: str) -> bool:
    """Whether a line, or a difference, tells a person to wait."""
    text = line.removeprefix("- ").removeprefix("| ")
    return shows_work(parse_line(text) or Element("text", text))


def _lines(facts: dict[str, Any], keys: Sequence[str]) -> list[str]:
    return [f"{key}: {quote(facts[key])}" for key in keys if key in facts]
