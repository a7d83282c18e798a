"""The arguments of a run, each declared once, and their checks.

To add one, give it an entry in `ARGUMENTS`, its type in `Options` and a row in `docs/reference.md`.
pytest imports this module in every run to learn the ini keys, so it must stay light.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from datetime import date
from typing import TYPE_CHECKING, Any, TypedDict, cast

from pytest_taskv3.support.errors import Taskv3Error, nearest
from pytest_taskv3.support.settings import (
    ANYTHING,
    FACTOR,
    FLAG,
    FUNCTION,
    LIST,
    PATHS,
    SECONDS,
    TEXT,
    TEXTS,
    Setting,
    ValueType,
    dict_of,
    is_list,
    one_of,
    some_of,
    whole_number,
)

if TYPE_CHECKING:
    import os
    from collections.abc import Callable, Sequence
    from datetime import datetime
    from typing import Literal

    from pytest_taskv3.loop.conversation import Model


class Options(TypedDict, total=False):
    """The arguments of a run, for editors and type checkers. None means "not given"."""

    url: str | None
    data: Any
    secrets: Mapping[str, str] | None
    identifiers: Sequence[str] | None
    files: Mapping[str, str | os.PathLike[str]] | Sequence[str | os.PathLike[str]] | None
    output: Any
    instructions: str | None
    system_prompt: str | None
    tools: Sequence[Any] | None
    guards: Sequence[Any] | None
    shadow: Sequence[str] | None
    thresholds: Mapping[str, int | None] | None
    model: Model | str | None
    secondary_model: Model | str | None
    cassette: str | None
    volatile: Sequence[str | re.Pattern[str]] | None
    volatile_kinds: Sequence[str] | None
    ignore: Sequence[str] | None
    now: datetime | date | str | None
    replay_timeout: float | None
    timeout_scale: float | None
    unordered: Sequence[str] | None
    skip_checks: Sequence[str] | None
    allowed_origins: Sequence[str] | None
    read_only: bool | None
    single_action: bool | None
    require_download: bool | None
    complete_on_download: bool | None
    goal_check: Literal["off", "shadow", "enforce"] | None
    reask: bool | None
    totp_secret: str | None
    verification_code: Callable[..., Any] | None
    verification_link: Callable[..., Any] | None
    captcha_solver: Callable[..., Any] | None
    before_submit: Callable[..., Any] | None
    after_actions: Callable[..., Any] | None
    max_turns: int | None
    max_tool_calls: int | None
    max_action_steps: int | None
    max_action_steps_ceiling: int | None
    max_tokens: int | None
    token_reserve: int | None
    deadline_seconds: float | None


def _kinds_of_noise() -> Collection[str]:
    from pytest_taskv3.noise.kinds import KINDS

    return KINDS


def _checks() -> Collection[str]:
    from pytest_taskv3.checks import OPTIONAL_CHECKS

    return OPTIONAL_CHECKS


_COUNT = whole_number(1)
_MODEL = ValueType(
    "a model's name, or a model such as ScriptedModel",
    lambda value: isinstance(value, str) or hasattr(value, "complete"),
)
_PATTERNS = ValueType(
    "a list of regular expressions",
    lambda value: is_list(value, str, re.Pattern),
    ini_type="linelist",
)
_MOMENT = ValueType(
    "a datetime, a date or an ISO 8601 text", lambda value: isinstance(value, date | str)
)

ARGUMENTS = {
    setting.name: setting
    for setting in (
        Setting("url", TEXT),
        Setting("data", ANYTHING),
        Setting("secrets", dict_of("names and values")),
        Setting("identifiers", TEXTS),
        Setting("files", PATHS),
        Setting("output", ANYTHING),
        Setting("instructions", TEXT),
        Setting("system_prompt", TEXT),
        Setting("tools", LIST),
        Setting("guards", LIST),
        Setting("shadow", TEXTS),
        Setting("thresholds", dict_of("names and numbers")),
        Setting("model", _MODEL, ini_help="The model to record with.", in_environment=True),
        Setting(
            "secondary_model",
            _MODEL,
            ini_help="A cheaper model for the planner's small questions.",
            in_environment=True,
        ),
        Setting("cassette", TEXT),
        Setting(
            "volatile",
            _PATTERNS,
            ini_help="Patterns of values that differ on every run, one a line.",
        ),
        Setting("volatile_kinds", some_of(_kinds_of_noise)),
        Setting(
            "ignore",
            TEXTS,
            ini_help="Page regions (CSS) and request URLs (globs) to leave out, one a line.",
        ),
        Setting("now", _MOMENT),
        Setting(
            "replay_timeout",
            SECONDS,
            ini_help="Seconds that replay waits for a working page to match.",
            in_environment=True,
        ),
        Setting(
            "timeout_scale",
            FACTOR,
            1,
            ini_help="Multiplies every timeout, for a slow machine.",
            in_environment=True,
        ),
        Setting("unordered", TEXTS),
        Setting(
            "skip_checks", some_of(_checks), ini_help="Checks to turn off, such as: layout, console"
        ),
        Setting("allowed_origins", TEXTS),
        Setting("read_only", FLAG, False),
        Setting("single_action", FLAG, False),
        Setting("require_download", FLAG, False),
        Setting("complete_on_download", FLAG, False),
        Setting("goal_check", one_of("off", "shadow", "enforce"), "off"),
        Setting("reask", FLAG, False),
        Setting("totp_secret", TEXT),
        Setting("verification_code", FUNCTION),
        Setting("verification_link", FUNCTION),
        Setting("captcha_solver", FUNCTION),
        Setting("before_submit", FUNCTION),
        Setting("after_actions", FUNCTION),
        # The defaults of these depend on each other, so `Limits.of` works them out.
        Setting("max_turns", _COUNT),
        Setting("max_tool_calls", _COUNT),
        Setting("max_action_steps", _COUNT),
        Setting("max_action_steps_ceiling", _COUNT),
        Setting("max_tokens", _COUNT),
        Setting("token_reserve", whole_number(0)),
        Setting("deadline_seconds", SECONDS),
    )
}


def resolve(*layers: Mapping[str, Any]) -> Options:
    """Merges arguments over their defaults, the strongest first. Refuses a wrong one by name."""
    __tracebackhide__ = True
    merged = {name: one.default for name, one in ARGUMENTS.items() if one.default is not None}
    for layer in reversed(layers):
        for name, value in layer.items():
            if name not in ARGUMENTS:
                raise Taskv3Error(f"Unknown option {name!r}. {nearest(name, ARGUMENTS)}")
            if value is not None:
                ARGUMENTS[name].check(value, name)
                merged[name] = value
    return cast(Options, merged)


def volatile_patterns(options: Options) -> list[re.Pattern[str]]:
    """Compiles the `volatile` argument, and names a pattern that cannot be compiled."""
    try:
        return [re.compile(pattern) for pattern in options.get("volatile") or ()]
    except re.error as error:
        raise Taskv3Error(
            f"The `volatile` pattern {error.pattern!r} is not a regular expression: {error}."
        ) from None
