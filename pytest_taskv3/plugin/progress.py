"""A sign of life while a model is asked: in place on a terminal, now and then in a log."""

from __future__ import annotations

import sys
from collections.abc import Generator
from contextlib import nullcontext

import pytest

from pytest_taskv3.cassette.model import Turn
from pytest_taskv3.report.prices import Cost, calls_in
from pytest_taskv3.support.clock import monotonic
from pytest_taskv3.support.text import one_line

_SECONDS_BETWEEN_LINES = 10
_LAST_SHOWN = pytest.StashKey[float]()
_ERASE = "\x1b[K"
_IN_PLACE = "\x1b7\x1b[?7l" + _ERASE + " {}\x1b[?7h\x1b8"
"""Saves the cursor, writes without wrapping and goes back, so that pytest's line is unharmed."""


def show(item: pytest.Item, turns: list[Turn], replayed_turns: int, model: str) -> None:
    config = item.config
    if config.get_verbosity() < -1:
        return
    bill = Cost.of(calls_in(turns[replayed_turns:]))
    text = f"asking {model}, turn {len(turns) + 1}" + (f", {bill} so far" if bill.calls else "")
    last, now = item.stash.get(_LAST_SHOWN, None), monotonic()
    if _is_interactive(config):
        _write(config, _IN_PLACE.format(one_line(text)))
    elif last is None or now - last >= _SECONDS_BETWEEN_LINES or config.get_verbosity() > 0:
        _write(config, one_line(f"taskv3: {item.name}: {text}") + "\n")
    else:
        return
    item.stash[_LAST_SHOWN] = now


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    try:
        return (yield)
    finally:
        if _LAST_SHOWN in item.stash and _is_interactive(item.config):
            _write(item.config, _ERASE)


def _is_interactive(config: pytest.Config) -> bool:
    terminal = config.pluginmanager.getplugin("terminalreporter")
    is_ours = terminal and not hasattr(config, "workerinput")
    return bool(is_ours and terminal.isatty and terminal.hasmarkup)


def _write(config: pytest.Config, text: str) -> None:
    terminal = config.pluginmanager.getplugin("terminalreporter")
    capture = config.pluginmanager.getplugin("capturemanager")
    with capture.global_and_fixture_disabled() if capture else nullcontext():
        if hasattr(config, "workerinput"):
            # Of a worker's streams, only this one reaches the user.
            print(text, end="", file=sys.stderr, flush=True)
        elif terminal:
            if text.endswith("\n"):
                terminal.ensure_newline()
            terminal.write(text, flush=True)
