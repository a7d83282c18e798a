"""Flags, environment variables and ini keys."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

import pytest

from pytest_taskv3.support.errors import nearest

if TYPE_CHECKING:
    from pytest_taskv3.replay.player import Mode

_MODES: dict[Mode, str] = {
    "record": "Replay as far as each cassette holds, then ask the live model.",
    "rerecord": "Record from the first turn.",
    "heal": "Carry recorded decisions over to a changed page, with no model.",
    "upgrade": "Replay each format 1 cassette and write it as format 2, with no model.",
    "live": "Ask the live model and touch no cassette.",
}
_AGENT_FIXTURES = frozenset({"taskv3", "taskv3_async", "taskv3_snapshot"})
_APIS = ("auto", "chat", "responses")
_INI = {
    "taskv3_model": "The model to record with.",
    "taskv3_secondary_model": "A cheaper model for the planner's small questions.",
    "taskv3_api": "auto (the default), chat or responses.",
    "taskv3_model_timeout": "Seconds that one request to a live model may take (120).",
    "taskv3_replay_timeout": "Seconds that replay waits for a pending page to match (10).",
    "taskv3_timeout_scale": "Multiplies every timeout, for a slow machine (1).",
}
_INI_LISTS = {
    "taskv3_volatile": "Patterns of values that differ on every run, one a line.",
    "taskv3_ignore": "Page regions (CSS) and request URLs (globs) to leave out, one a line.",
}


def add_options(parser: pytest.Parser) -> None:
    add = parser.getgroup("taskv3", "browser-agent tests").addoption
    add("--taskv3", action="store_true", help="Run agent tests from their cassettes.")
    for mode, description in _MODES.items():
        add(f"--taskv3-{mode}", action="store_true", help=description)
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
    for name, description in _INI.items():
        parser.addini(name, description)
    parser.addini("taskv3_learn", "Learn the noise after every recording.", type="bool")
    parser.addini("taskv3_tolerate", "Kinds of change that only warn, such as: added, moved")
    parser.addini("taskv3_skip_checks", "Checks to turn off, such as: layout, console")
    parser.addini("taskv3_stop_at_drift", "End a replay at its first change.", type="bool")
    for name, description in _INI_LISTS.items():
        parser.addini(name, description, type="linelist")


class Settings(NamedTuple):
    mode: Mode
    models: list[str]
    api: str
    model_timeout: float | None
    defaults: dict[str, Any]
    """Run options from the environment and the ini."""
    tolerated: frozenset[str]
    stops_at_drift: bool


SETTINGS = pytest.StashKey[Settings]()
"""Present only when the plugin is on."""


def is_agent_test(item: pytest.Item) -> bool:
    return not _AGENT_FIXTURES.isdisjoint(getattr(item, "fixturenames", ()))


def is_on(config: pytest.Config) -> bool:
    given = (value for name, value in vars(config.option).items() if name.startswith("taskv3"))
    return any(value is not None and value is not False for value in given)


def read_settings(config: pytest.Config) -> Settings:
    option = config.option
    modes = [mode for mode in _MODES if getattr(option, f"taskv3_{mode}")]
    if len(modes) > 1:
        flags = " and ".join(f"--taskv3-{mode}" for mode in modes)
        raise pytest.UsageError(f"{flags} contradict each other. Choose one.")
    mode: Mode = modes[0] if modes else "replay"
    models = list(dict.fromkeys(option.taskv3_model or filter(None, [_lookup(config, "model")])))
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
    api = _lookup(config, "api") or "auto"
    if api not in _APIS:
        raise pytest.UsageError(f"Unknown taskv3_api {api!r}. {nearest(api, _APIS)}")
    _refuse_unknown_ini(config)
    defaults = {
        "secondary_model": _lookup(config, "secondary_model"),
        "replay_timeout": _positive(config, "replay_timeout", "seconds"),
        "timeout_scale": _positive(config, "timeout_scale", "a number"),
        "volatile": config.getini("taskv3_volatile") or None,
        "ignore": config.getini("taskv3_ignore") or None,
        "skip_checks": _skipped_checks(config) or None,
    }
    return Settings(
        mode,
        models,
        api,
        _positive(config, "model_timeout", "seconds"),
        defaults,
        _tolerated(config),
        config.getini("taskv3_stop_at_drift"),
    )


def _tolerated(config: pytest.Config) -> frozenset[str]:
    from pytest_taskv3.page.changes import ChangeKind

    kinds, known = config.getini("taskv3_tolerate").replace(",", " ").split(), get_args(ChangeKind)
    for kind in kinds:
        if kind not in known:
            raise pytest.UsageError(
                f"taskv3_tolerate: unknown kind {kind!r}. {nearest(kind, known)}"
            )
    return frozenset(kinds)


def _skipped_checks(config: pytest.Config) -> list[str]:
    from pytest_taskv3.page.findings import CHECKS

    checks: list[str] = config.getini("taskv3_skip_checks").replace(",", " ").split()
    for check in checks:
        if check not in CHECKS:
            problem = f"taskv3_skip_checks: unknown check {check!r}. {nearest(check, CHECKS)}"
            raise pytest.UsageError(problem)
    return checks


def _lookup(config: pytest.Config, name: str) -> str | None:
    """`-o` is the command line, so it outranks the environment, which outranks the file."""
    key = f"taskv3_{name}"
    from_environment = None if key in _overridden(config) else os.environ.get(key.upper())
    return from_environment or config.getini(key) or None


def _overridden(config: pytest.Config) -> list[str]:
    return [override.partition("=")[0] for override in config.option.override_ini or ()]


def _positive(config: pytest.Config, name: str, what: str) -> float | None:
    text = _lookup(config, name)
    try:
        if text is None or float(text) > 0:
            return None if text is None else float(text)
    except ValueError:
        pass
    raise pytest.UsageError(f"taskv3_{name} must be {what} above 0, not {text!r}.")


def _refuse_unknown_ini(config: pytest.Config) -> None:
    known = [
        *_INI,
        *_INI_LISTS,
        "taskv3_tolerate",
        "taskv3_skip_checks",
        "taskv3_stop_at_drift",
        "taskv3_learn",
    ]
    # pytest only warns of an unknown key, and has no public list of those given.
    given = config._inicfg if hasattr(config, "_inicfg") else getattr(config, "inicfg", ())
    for key in [*given, *_overridden(config)]:
        if key.startswith("taskv3") and key not in known:
            raise pytest.UsageError(f"Unknown ini option {key!r}. {nearest(key, known)}")
