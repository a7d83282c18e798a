"""Keeps our requests, and with them the key, out of a vcrpy cassette around the user's test."""

from __future__ import annotations

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_ours = ContextVar("taskv3_model_request", default=False)


@contextmanager
def unrecorded() -> Iterator[None]:
    """The user's own calls through a client that they lent us stay recorded."""
    token = _ours.set(True)
    try:
        yield
    finally:
        _ours.reset(token)


def prepare(client: object) -> None:
    """vcrpy 7 patches httpx's client, 8.0 its connection pool, and later ones its transport.

    No public name leads to any of the three, so one that is missing is passed over.
    """
    http = getattr(client, "_client", None)
    _bypass_patches(http, "_send_single_request")
    for transport in (getattr(http, "_transport", None), *getattr(http, "_mounts", {}).values()):
        # A transport of the user's own may have decorators that it needs.
        if type(transport).__module__.startswith("httpx"):
            _bypass_patches(transport, "handle_request")
            _bypass_patches(getattr(transport, "_pool", None), "handle_request")


def _bypass_patches(owner: object, method: str) -> None:
    def send(request: Any) -> Any:
        patched = getattr(type(owner), method)
        return (inspect.unwrap(patched) if _ours.get() else patched)(owner, request)

    if hasattr(type(owner), method):
        setattr(owner, method, send)
