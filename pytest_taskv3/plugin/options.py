"""Flags, environment variables and ini keys.

An ini key that gives a default to an argument of a run is declared in `run/options.py`. Any other
is declared in `Settings` below. Either kind also needs a row in `docs/reference.md`.
"""

from __future__ import annotations

import copy
import os
from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING, Any, get_args

import pytest

from pytest_taskv3.run.options import ARGUMENTS
from pytest_taskv3.support.errors import Taskv3Error, nearest
from pytest_taskv3.support.settings import FLAG, SECONDS, Setting, ValueType, one_of, some_of

if TYPE_CHECKING:
    import argparse

    from pytest_taskv3.replay.choosing import Mode

_MODES: dict[Mode, str] = {
    "record": "Replay as far as each cassette holds, then ask the live model.",
    "rerecord": "Record from the first turn.",
    "heal": "Write moves and new controls into the cassettes, with no model.",
    "upgrade": "Write the cassettes of earlier releases in the present format, with no model.",
    "live": "Ask the live model and touch no cassette.",
}
_AGENT_FIXTURES = frozenset({"taskv3", "taskv3_async", "taskv3_snapshot"})


def _ini_key(name: str, type: ValueType, default: Any = None, **details: Any) -> Any:
    """Declares an attribute of `Settings`, whose annotation is the type of the value."""
    return Setting(name, type, default, **details)


def _kinds_of_change() -> Collection[str]:
    from pytest_taskv3.page.changes import ChangeKind

    return get_args(ChangeKind)


class Settings:
    """What the command line, the environment and the ini file say about this session."""

    api: str = _ini_key(
        "api",
        one_of("auto", "chat", "responses"),
        "auto",
        ini_help="The API of live models: auto, chat or responses.",
        in_environment=True,
    )
    model_timeout: float | None = _ini_key(
        "model_timeout",
        SECONDS,
        ini_help="Seconds that one request to a live model may take.",
        in_environment=True,
    )
    tolerated: frozenset[str] = _ini_key(
        "tolerate",
        some_of(_kinds_of_change),
        frozenset(),
        ini_help="Kinds of change that only warn, such as: added, moved",
    )
    stops_at_drift: bool = _ini_key(
        "stop_at_drift", FLAG, False, ini_help="End a replay at its first change."
    )
    learns_after_recording: bool = _ini_key(
        "learn", FLAG, True, ini_help="Prove each recording by a replay, and learn its noise."
    )
    checks_plain_tests: bool = _ini_key(
        "plain", FLAG, False, ini_help="Check the Playwright tests that have no agent, too."
    )

    def __init__(self, config: pytest.Config) -> None:
        _refuse_unknown_ini(config)
        for attribute, setting in _OWN_KEYS.items():
            value = _read(config, setting)
            setattr(self, attribute, setting.default if value is None else value)
        self.defaults = {s.name: _read(config, s) for s in ARGUMENTS.values() if s.ini_key}
        """The arguments of a run that the environment or the ini file gives."""
        # Unlike `model=` in a test, this is used only where a live model is needed.
        model = self.defaults.pop("model")
        self.models: list[str] = [
            *dict.fromkeys(config.option.taskv3_model or filter(None, [model]))
        ]
        self.mode = _mode(config.option, self.models)
        self.checks_plain_tests |= config.option.taskv3_plain

    def for_learning(self) -> Settings:
        """A copy for a test that is replayed again, and must go on past what differs."""
        settings = copy.copy(self)
        settings.mode, settings.stops_at_drift = "replay", False
        return settings


_OWN_KEYS = {name: one for name, one in vars(Settings).items() if isinstance(one, Setting)}
INI_KEYS = {one.ini_key: one for one in (*ARGUMENTS.values(), *_OWN_KEYS.values()) if one.ini_key}
SETTINGS = pytest.StashKey[Settings]()
"""Present only when the plugin is on."""


def add_options(parser: pytest.Parser) -> None:
    add = parser.getgroup("taskv3", "browser-agent tests").addoption
    add("--taskv3", action="store_true", help="Run agent tests from their cassettes.")
    for mode, description in _MODES.items():
        add(f"--taskv3-{mode}", action="store_true", help=description)
    add("--taskv3-plain", action="store_true", help="Check the tests that have no agent, too.")
    add("--taskv3-learn", action="store_true", help="Make rules of what differs between replays.")
    add(
        "--taskv3-model",
        action="append",
        metavar="NAME",
        help="The live model, or `console`. Repeatable with --taskv3-live.",
    )
    add("--taskv3-repeat", type=int, metavar="N", help="With --taskv3-live: run each test N times.")
    add(
        "--taskv3-max-cost",
        type=float,
        metavar="USD",
        help="Ask no more once live calls have cost this much.",
    )
    add("--taskv3-report", metavar="FILE.html", help="Write the visual report.")
    add("--taskv3-summary", metavar="FILE.md", help="Write the pull-request summary.")
    add("--taskv3-json", metavar="FILE.json", help="Write pass rates, tokens and cost as JSON.")
    add("--taskv3-prune", action="store_true", help="Delete the files that no test owns.")
    for key, setting in INI_KEYS.items():
        parser.addini(key, setting.ini_help, type=setting.type.ini_type, default=None)


def is_agent_test(item: pytest.Item) -> bool:
    return not _AGENT_FIXTURES.isdisjoint(getattr(item, "fixturenames", ()))


def is_plain_test(item: pytest.Item) -> bool:
    """Whether the test's own Playwright calls are to be checked, if it makes any."""
    settings = item.config.stash[SETTINGS]
    marked = (m.kwargs["plain"] for m in item.iter_markers("taskv3") if "plain" in m.kwargs)
    is_wanted = next(marked, settings.checks_plain_tests)
    if not isinstance(is_wanted, bool):
        raise pytest.UsageError(f"{item.nodeid}: `plain` must be True or False, not {is_wanted!r}.")
    return is_wanted and settings.mode != "live"


def with_plain_flag(config: pytest.Config, flags: str) -> str:
    return f"--taskv3-plain {flags}" if config.option.taskv3_plain else flags


def is_on(config: pytest.Config) -> bool:
    """Whether any of the plugin's flags was given, each of which implies `--taskv3`."""
    given = (value for name, value in vars(config.option).items() if name.startswith("taskv3"))
    return any(value is not None and value is not False for value in given)


def read_settings(config: pytest.Config) -> Settings:
    """A wrong setting is a usage error, so that pytest reports it before any test runs."""
    try:
        return Settings(config)
    except Taskv3Error as error:
        raise pytest.UsageError(str(error)) from None


def _mode(option: argparse.Namespace, models: list[str]) -> Mode:
    """Returns the mode that the flags choose, and refuses flags that do not go together."""
    modes = [mode for mode in _MODES if getattr(option, f"taskv3_{mode}")]
    if len(modes) > 1:
        flags = " and ".join(f"--taskv3-{mode}" for mode in modes)
        raise pytest.UsageError(f"{flags} contradict each other. Choose one.")
    mode: Mode = modes[0] if modes else "replay"
    if mode != "live" and (option.taskv3_repeat is not None or len(models) > 1):
        what = "More than one --taskv3-model" if len(models) > 1 else "--taskv3-repeat"
        raise pytest.UsageError(f"{what} needs --taskv3-live, since a cassette holds one run.")
    if mode == "live" and option.taskv3_prune:
        raise pytest.UsageError("--taskv3-live touches no cassette. Run --taskv3-prune by itself.")
    if mode == "live" and option.taskv3_learn:
        raise pytest.UsageError("--taskv3-learn replays cassettes, and --taskv3-live uses none.")
    for name in ("repeat", "max_cost"):
        if (value := getattr(option, f"taskv3_{name}")) is not None and not value > 0:
            raise pytest.UsageError(f"--taskv3-{name.replace('_', '-')} must be above 0.")
    return mode


def _read(config: pytest.Config, setting: Setting) -> Any:
    """Returns a setting's checked value, or None if it is not given.

    `-o` is the command line, so it outranks the environment, which outranks the ini file.
    """
    key = setting.ini_key
    variable = "" if key in _overridden(config) else setting.variable
    try:
        value = (variable and os.environ.get(variable)) or config.getini(key)
    except (TypeError, ValueError, pytest.UsageError) as error:
        raise Taskv3Error(f"`{key}` must be {setting.type.expected}: {error}.") from None
    if value is None or value in ("", []):
        return None
    # What cannot be parsed stays text, which the check then refuses by name.
    with suppress(ValueError):
        value = setting.type.parse(value)
    setting.check(value, key)
    return value


def _overridden(config: pytest.Config) -> list[str]:
    return [override.partition("=")[0] for override in config.option.override_ini or ()]


def _refuse_unknown_ini(config: pytest.Config) -> None:
    # pytest only warns of an unknown key, and has no public list of those given.
    given = config._inicfg if hasattr(config, "_inicfg") else getattr(config, "inicfg", ())
    for key in [*given, *_overridden(config)]:
        if key.startswith("taskv3") and key not in INI_KEYS:
            raise pytest.UsageError(f"Unknown ini option {key!r}. {nearest(key, INI_KEYS)}")
