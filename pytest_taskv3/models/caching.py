"""Breakpoints for OpenAI's prompt cache.

From gpt-5.6 the cache matches only at a breakpoint, which by default is the latest message, and a
write costs a quarter more than plain input. The latest message is usually an observation that the
next request drops, so by default every turn would pay for a write that is never read.
"""

from __future__ import annotations

import re
from typing import Any

from pytest_taskv3.loop.conversation import AGENT, ModelRequest
from pytest_taskv3.models.quirks import ServerQuirks

_FIRST_WITH_BREAKPOINTS = (5, 6)
_GPT_VERSION = re.compile(r"\bgpt-(\d)(?:\.(\d+))?(?!\d)", re.IGNORECASE)


def options(quirks: ServerQuirks) -> dict[str, Any]:
    """The request's field that turns the default breakpoint off, for a model that has one."""
    found = _GPT_VERSION.search(quirks.model)
    if not found or (int(found[1]), int(found[2] or 0)) < _FIRST_WITH_BREAKPOINTS:
        return {}
    return quirks.allowed({"prompt_cache_options": {"mode": "explicit"}})


def breakpoints(request: ModelRequest, quirks: ServerQuirks) -> list[bool]:
    """For each message, whether it gets one: whether the next request will start with it.

    Earlier breakpoints stay, since a request reads from the cache only at one of its own.
    """
    lasting = request.purpose == AGENT and bool(options(quirks))
    marks = []
    for message in request.messages:
        lasting = lasting and not message.provisional
        marks.append(lasting and message.role != "assistant" and not message.image)
    return marks


def marked(text: str, part_type: str) -> list[dict[str, Any]]:
    return [{"type": part_type, "text": text, "prompt_cache_breakpoint": {"mode": "explicit"}}]
