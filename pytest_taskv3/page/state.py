"""A page at one moment, and what it did to get there."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal
from urllib.parse import urlsplit

from pytest_taskv3.page.element import Element, quote
from pytest_taskv3.page.styles import Styles

OBSERVATION_FORMAT = 3
"""The version of the rules by which a page is read. A replay keeps to that of its cassette."""

LIVE = "\ue000"
"""Stands for a stretch of text that keeps changing with no input, such as a clock's digits."""

CANCELLED = "cancelled"
"""In place of the status of a request that the page gave up. Only timing decides that."""

ORDER = "(order)"
"""The field that gives a write's place in its chain, unless it waited for no other write."""
TIMES = "(times)"
"""The field that says how often a write was sent, if that was more than once."""

Sent = Literal["counted", "from a timer", "until done", "in reply", "by chance"]
"""Whether that count is compared. A request that was recorded as repeated from a timer is a poll.
One that only a replay repeats is a poll if it was also repeated until its answer changed.

A socket message is sent `in reply` to the prompt answer to an action's message. One that follows
any other incoming message, or an animation, came `by chance` and is never required. It is kept
because at another pace the same message may be known for the action's."""


@dataclass(frozen=True)
class PageState:
    """The whole page in reading order, with nothing cut."""

    url: str = ""
    title: str = ""
    elements: tuple[Element, ...] = ()

    @property
    def path(self) -> str:
        """Its address without the origin and the query, which may both hold names for noise."""
        _, scheme, rest = self.url.partition("://")
        after_origin = (rest if scheme else self.url).partition("/")[2]
        return urlsplit(f"//host/{after_origin}").path if self.url else ""

    @property
    def header(self) -> tuple[Element, Element]:
        """The address and the title, as two more lines."""
        return Element("url", self.url), Element("title", self.title)


@dataclass(frozen=True)
class Effect:
    """Something that the page did or shows, and that is not one of its elements."""

    kind: str
    """Says which of the checks in `checks/` it belongs to."""
    subject: str
    """A request's `POST /cart → 200`, an error's text, a download's name."""
    fields: Mapping[str, Any] = field(default_factory=dict)
    """JSON data: what a request sent, what a download holds."""
    sent: Sent = "counted"
    note: str = field(default="", compare=False, kw_only=True)
    """Helps a person to find it, as the script that threw does. It is not compared or recorded."""
    follows_answers: int | None = field(default=None, compare=False, kw_only=True)
    """For a live write, how many of its step's writes had been answered when it was sent."""

    @property
    def line(self) -> str:
        return " ".join([self.subject, *(f"{k}={quote(v)}" for k, v in self.fields.items())])


@dataclass(frozen=True)
class Checkpoint:
    """What a replay must meet again: the page at rest, and what happened since the last one."""

    page: PageState | None
    """None where an action had to be taken while the page was still at work. The effects of
    that stretch then belong to the next checkpoint."""
    messages: tuple[Element, ...] = ()
    """What the page said for a while: it outlasted the work, and went away by itself."""
    effects: tuple[Effect, ...] = ()
    """Requests, errors, dialogs, downloads, console errors and socket messages."""
    findings: tuple[Effect, ...] = ()
    """Layout faults and charts, which belong to the page as it stands."""
    styles: Styles = field(default=(), repr=False)
    """Empty where they were not recorded."""


@dataclass(frozen=True)
class Locator:
    """A control as a recorded decision names it."""

    role: str
    name: str
    within: str | None = None
    hints: Mapping[str, str] = field(default_factory=dict)
    """`test_id`, `name` and `form`. They are evidence for a renamed control, never required."""

    @classmethod
    def of(cls, element: Element) -> Locator:
        return cls(element.role, element.name, element.within, element.hints)

    @cached_property
    def label(self) -> str:
        return Element(self.role, self.name, {"within": self.within}).label
