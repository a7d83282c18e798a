"""The arguments of a run, and their checks."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Literal, TypedDict, cast

from pytest_taskv3.noise.spans import KINDS
from pytest_taskv3.page.findings import CHECKS
from pytest_taskv3.support.errors import Taskv3Error, nearest

if TYPE_CHECKING:
    from datetime import datetime

    from pytest_taskv3.loop.conversation import Model


class Options(TypedDict, total=False):
    """`docs/reference.md` says what each one does. None means "not given"."""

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


_Rule = tuple[Callable[[Any], bool], str]


def _is_list(value: Any, *kinds: type) -> bool:
    is_list = isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping)
    return is_list and all(isinstance(item, kinds or object) for item in value)


def _are_paths(value: Any) -> bool:
    return _is_list(list(value.values()) if isinstance(value, Mapping) else value, str, os.PathLike)


_ANY: _Rule = (lambda value: True, "")
_TEXT: _Rule = (lambda value: isinstance(value, str) and bool(value.strip()), "text, not empty")
_TEXTS: _Rule = (lambda value: _is_list(value, str), "a list of strings")
_FLAG: _Rule = (lambda value: isinstance(value, bool), "True or False")
_FUNCTION: _Rule = (callable, "a function")
_COUNT: _Rule = (lambda value: type(value) is int and value > 0, "a whole number above 0")
_SECONDS: _Rule = (lambda value: type(value) in (int, float) and value > 0, "seconds, above 0")
_MODEL: _Rule = (
    lambda value: isinstance(value, str) or hasattr(value, "complete"),
    "a model's name, or a model such as ScriptedModel",
)

_RULES: dict[str, _Rule] = {
    **dict.fromkeys(("data", "output"), _ANY),
    **dict.fromkeys(("url", "instructions", "system_prompt", "cassette", "totp_secret"), _TEXT),
    **dict.fromkeys(("identifiers", "shadow", "volatile_kinds", "ignore"), _TEXTS),
    **dict.fromkeys(("allowed_origins", "unordered", "skip_checks"), _TEXTS),
    "timeout_scale": (_SECONDS[0], "a number above 0"),
    "secrets": (lambda value: isinstance(value, Mapping), "a dict of names and values"),
    "thresholds": (lambda value: isinstance(value, Mapping), "a dict of names and numbers"),
    "files": (_are_paths, "a list of paths, or a dict of names and paths"),
    **dict.fromkeys(("tools", "guards"), (_is_list, "a list")),
    **dict.fromkeys(("model", "secondary_model"), _MODEL),
    "volatile": (lambda value: _is_list(value, str, re.Pattern), "a list of regular expressions"),
    "now": (lambda value: isinstance(value, date | str), "a datetime, a date or an ISO 8601 text"),
    **dict.fromkeys(("replay_timeout", "deadline_seconds"), _SECONDS),
    **dict.fromkeys(("read_only", "single_action", "reask"), _FLAG),
    **dict.fromkeys(("require_download", "complete_on_download"), _FLAG),
    "goal_check": (
        lambda value: value in ("off", "shadow", "enforce"),
        "'off', 'shadow' or 'enforce'",
    ),
    **dict.fromkeys(("verification_code", "verification_link", "captcha_solver"), _FUNCTION),
    **dict.fromkeys(("before_submit", "after_actions"), _FUNCTION),
    **dict.fromkeys(("max_turns", "max_tool_calls", "max_tokens"), _COUNT),
    **dict.fromkeys(("max_action_steps", "max_action_steps_ceiling"), _COUNT),
    "token_reserve": (lambda value: type(value) is int and value >= 0, "a whole number from 0"),
}


def resolve(*layers: Mapping[str, Any]) -> Options:
    """Merges settings, the strongest first, and refuses a wrong one by name."""
    __tracebackhide__ = True
    merged: dict[str, Any] = {}
    for layer in reversed(layers):
        for name, value in layer.items():
            if name not in _RULES:
                raise Taskv3Error(f"Unknown option {name!r}. {nearest(name, _RULES)}")
            if value is None:
                continue
            is_valid, expected = _RULES[name]
            if not is_valid(value):
                shown = type(value).__name__ if "secret" in name else f"{value!r:.80}"
                raise Taskv3Error(f"`{name}` must be {expected}, not {shown}.")
            merged[name] = value
    for kind in merged.get("volatile_kinds", ()):
        if kind not in KINDS:
            raise Taskv3Error(f"Unknown volatile kind {kind!r}. {nearest(kind, KINDS)}")
    for check in merged.get("skip_checks", ()):
        if check not in CHECKS:
            raise Taskv3Error(f"skip_checks: unknown check {check!r}. {nearest(check, CHECKS)}")
    return cast(Options, merged)


def volatile_patterns(options: Options) -> list[re.Pattern[str]]:
    try:
        return [re.compile(pattern) for pattern in options.get("volatile") or ()]
    except re.error as error:
        raise Taskv3Error(
            f"The `volatile` pattern {error.pattern!r} is not a regular expression: {error}."
        ) from None
