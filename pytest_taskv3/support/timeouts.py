"""How long each thing is waited for, in seconds."""

from __future__ import annotations

from dataclasses import dataclass, fields


@dataclass
class Timeouts:
    """Each is an upper bound: a wait ends as soon as what it waits for has happened.

    A page is *pending* while it has a request, a timer or a socket's reply outstanding, and
    *idle* otherwise.
    """

    replay: float = 10.0
    """For a pending page to match its checkpoint, counted from the last request that it ended."""
    idle: float = 1.0
    """For an idle page to match its checkpoint."""
    rest: float = 10.0
    """For the page to come to rest before a checkpoint is recorded."""
    stillness: float = 0.8
    """Without a frame or a change, before a page with an open socket is taken to be at rest."""
    settling: float = 0.7
    """Between the two readings that tell a guard whether a pending page has stopped changing."""

    request: float = 5.0
    """For a request, before the model is told how its action went."""
    foreign_request: float = 3.0
    stream: float = 1.0
    """For the rest of a response that has no stated length."""
    socket_reply: float = 0.3
    server: float = 30.0
    """For the answer to an address that the test or the model asked for."""
    navigation: float = 15.0
    """For the document that an action leads to."""
    download: float = 30.0
    announcement: float = 0.25
    """For the browser to tell of a navigation that the page has begun."""
    new_tab: float = 3.0
    """For the browser to tell of a tab or a download that the page has begun."""

    answer: float = 10.0
    """For the page to answer a call, before it counts as hung."""
    answer_once_hung: float = 1.0
    frame: float = 5.0
    """For a frame to answer. The page is read without one that does not."""
    frame_quiet: float = 1.5
    """For a frame to fall idle. Adverts and embedded players never do."""
    action: float = 90.0
    """For all of one tool's work."""

    rows: float = 1.5
    """For the rows of a list that has just been opened or searched."""
    other_rows: float = 0.4
    list_scan: float = 10.0
    """For scrolling through a virtual list."""
    file_picker: float = 0.5
    key: float = 0.1
    """For each key of a text that is typed."""

    def scaled(self, factor: float) -> Timeouts:
        return Timeouts(*(getattr(self, field.name) * factor for field in fields(self)))
