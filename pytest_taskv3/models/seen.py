"""What a model has been shown, read the way a script needs it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from difflib import SequenceMatcher

from pytest_taskv3.loop.conversation import Message, ModelRequest, ToolCall
from pytest_taskv3.page.element import Element, parse_lines, quote
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.jsondata import strings_in

TextOrPattern = str | re.Pattern[str]

_READS = ("observe", "look")


def answers(messages: Sequence[Message]) -> Iterator[tuple[ToolCall, Message]]:
    """Each `tool` message, with the call that it answers."""
    waiting: Iterator[ToolCall] = iter(())
    for message in messages:
        if message.role == "assistant":
            waiting = iter(message.calls)
        elif message.role == "tool" and (call := next(waiting, None)):
            yield call, message


@dataclass(frozen=True)
class ControlQuery:
    """A control. A string must equal the role or label; a pattern must be found in it."""

    role: TextOrPattern
    label: TextOrPattern | None = None
    within: TextOrPattern | None = None
    nth: int | None = None

    def __str__(self) -> str:
        words = [self.role if isinstance(self.role, str) else _show(self.role)]
        if self.label is not None:
            words.append(_show(self.label))
        if self.within is not None:
            words.append(f"within={_show(self.within)}")
        if self.nth is not None:
            words.append(f"nth={self.nth}")
        return " ".join(words)


@dataclass(frozen=True)
class Seen(ModelRequest):
    """A request, with short ways to what it says of the page."""

    @classmethod
    def of(cls, request: ModelRequest) -> Seen:
        return cls(**{field.name: getattr(request, field.name) for field in fields(request)})

    @property
    def turn(self) -> int:
        """The number of the reply being asked for in this conversation, from 1."""
        return 1 + sum(message.role == "assistant" for message in self.messages)

    @property
    def results(self) -> list[str]:
        """The results of the previous turn's calls, in order."""
        start = max((i for i, m in enumerate(self.messages) if m.role == "assistant"), default=0)
        return [message.text for message in self.messages[start:] if message.role == "tool"]

    @property
    def observation(self) -> str:
        """The latest `observe` result or `look` legend; empty before the first."""
        return next(iter(self._since_read(_READS)), "")

    @property
    def lines(self) -> list[Element]:
        """The observation, parsed: each line has `handle`, `role`, `name` and `attributes`."""
        return parse_lines(self.observation)

    def search(self, pattern: TextOrPattern) -> str:
        """The first group, or else the whole match, from the newest message that has one."""
        for message in reversed(self.messages):
            sent = [text for call in message.calls for text in strings_in(call.args)]
            for text in (message.text, *sent):
                if message.role != "system" and (found := re.search(pattern, text)):
                    return found[1 if found.re.groups else 0]
        raise Taskv3Error(
            f"Nothing that the model was shown matches {_show(re.compile(pattern))}. "
            "Observe the page that shows it first; an older observation is elided by a newer one."
        )

    def _since_read(self, reads: Sequence[str]) -> list[str]:
        """The latest read that showed a page, then the results of the actions after it."""
        later: list[str] = []
        for call, message in reversed(list(answers(self.messages))):
            if call.name in reads and _shows_page(message.text):
                return [message.text, *reversed(later)]
            # Raw page text could imitate an element line.
            if call.name not in (*_READS, "get_html"):
                later.append(message.text)
        return []


def resolve(seen: Seen, target: ControlQuery, *, marks: bool) -> str:
    """The handle of the one control meant, among those observed or listed by a result since."""
    texts = seen._since_read(_READS if marks else ("observe",))
    if not texts:
        raise Taskv3Error(
            f"Cannot find {target}: the model has been shown no observation. "
            "Put step.observe() in an earlier turn."
        )
    lines = parse_lines("\n".join(texts))
    controls = list({line.handle: line for line in lines if line.handle}.values())
    named = [c for c in controls if _fits(target.role, c.role) and _fits(target.label, c.name)]
    found = _narrow(named, target.within, texts[0])
    if target.nth is not None:
        found = found[target.nth :][:1] if -len(found) <= target.nth else []
    if len(found) == 1:
        return str(found[0].handle)
    if found:
        raise Taskv3Error(
            f"{len(found)} controls match {target}. Add within= or nth= to choose one:"
            + _listing(found)
        )
    nearest = sorted(controls, key=lambda line: -_likeness(target, line))
    raise Taskv3Error(
        f"No control matches {target} in the latest observation. If the page has changed since, "
        "put step.observe() in an earlier turn. The nearest are:" + _listing(nearest)
    )


def _narrow(named: list[Element], within: TextOrPattern | None, observation: str) -> list[Element]:
    if within is None:
        return named
    part = re.compile(re.escape(within)) if isinstance(within, str) else within
    if len(named) == 1 and named[0].within is None:
        # Only twins are qualified, so the last row of a list has no `within`.
        texts = [line.name for line in parse_lines(observation)]
        return named if any(part.search(text) for text in texts) else []
    exact = [line for line in named if line.within == within]
    return exact or [line for line in named if part.search(line.within or "")]


def _shows_page(text: str) -> bool:
    return bool(re.search(r"^(url=|ref=\d|mark=\d)", text, re.MULTILINE))


def _fits(wanted: TextOrPattern | None, text: str) -> bool:
    if isinstance(wanted, str):
        return wanted.split() == text.split()
    return wanted is None or bool(wanted.search(text))


def _likeness(target: ControlQuery, line: Element) -> float:
    label = target.label.pattern if isinstance(target.label, re.Pattern) else target.label or ""
    ratio = SequenceMatcher(None, label.lower(), line.name.lower()).ratio()
    return ratio + 0.25 * _fits(target.role, line.role)


def _listing(lines: Sequence[Element]) -> str:
    return "".join(f"\n  {line.handle} {line.label}" for line in lines[:8]) or "\n  (no controls)"


def _show(text: TextOrPattern) -> str:
    return quote(text) if isinstance(text, str) else f"/{text.pattern}/"
