"""Tools that get past a second factor or a test-mode captcha, with what the test supplies."""

from __future__ import annotations

import asyncio
import inspect
import re
import warnings
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from pytest_taskv3.browser.traits import TRAITS
from pytest_taskv3.loop.ports import Signals
from pytest_taskv3.loop.tools import Args, Effects, Report, Tool, ToolResult
from pytest_taskv3.support.errors import Abort, Taskv3Error
from pytest_taskv3.support.field_names import is_link_token
from pytest_taskv3.support.runtime import Runtime
from pytest_taskv3.support.secrets import Secrets

_POLLS, _POLL_SECONDS = 12, 0.25
_CALLS_BEFORE_GIVING_UP = 10

_DESCRIPTIONS = {
    "get_verification_code": (
        "Get the one-time code that the site asks for, once the site has sent or requested it. "
        "You get a placeholder: type it as it is."
    ),
    "open_verification_link": (
        "Open the sign-in or confirmation link that the site has just sent by email."
    ),
    "solve_captcha": "Solve the captcha on the current page. Observe afterwards to see the effect.",
}
_TOKEN_SHAPE = re.compile(r"(?![a-z]+(?:[-_.][a-z]+)+$)[\w.~=+:-]{16,}")

Use = Callable[[str], Awaitable[ToolResult | Report]]


def verification_tools(
    *,
    totp_secret: str | None,
    verification_code: Callable[[], Any] | None,
    verification_link: Callable[[], Any] | None,
    captcha_solver: Callable[[Any], Any] | None,
    secrets: Secrets,
    signals: Signals,
    navigate: Tool,
    page: Callable[[], object],
    runtime: Runtime,
) -> list[Tool]:
    """One tool for each source that was given."""
    if totp_secret and verification_code:
        raise Taskv3Error("`totp_secret` and `verification_code` both give the code. Pass one.")
    codes, tokens = _Numbered(secrets, "verification_code"), _Numbered(secrets, "link_token")

    async def hand_over(code: str) -> ToolResult:
        return _code_result(codes.placeholder_for(code))

    async def follow(link: str) -> ToolResult | Report:
        for token in _tokens_in(link):
            tokens.placeholder_for(token)
        return await navigate.act({"url": link})

    acts: dict[str, Callable[[Args], Awaitable[ToolResult | Report]]] = {}
    if totp_secret:
        acts["get_verification_code"] = _authenticator(totp_secret, secrets, signals)
    if verification_code:
        source = _Source("code", verification_code, hand_over, secrets, signals, runtime)
        acts["get_verification_code"] = source.act
    if verification_link:
        source = _Source("link", verification_link, follow, secrets, signals, runtime)
        acts["open_verification_link"] = source.act
    if captcha_solver:
        acts["solve_captcha"] = lambda args: _solve(captcha_solver, page(), runtime)
    return [
        Tool(name, _DESCRIPTIONS[name], {"type": "object", "properties": {}}, act, TRAITS[name])
        for name, act in acts.items()
    ]


def _authenticator(
    secret: str, secrets: Secrets, signals: Signals
) -> Callable[[Args], Awaitable[ToolResult]]:
    __tracebackhide__ = True
    import pyotp

    try:
        is_uri = secret.startswith("otpauth:")
        # pyotp warns of a short key, which is the site's choice and not the test's.
        with warnings.catch_warnings(action="ignore"):
            totp = pyotp.parse_uri(secret) if is_uri else pyotp.TOTP(re.sub(r"[\s-]", "", secret))
        is_usable = bool(totp.byte_secret())
    except ValueError:
        is_usable = False
    if not is_usable or not isinstance(totp, pyotp.TOTP):
        raise Taskv3Error("`totp_secret` must be a base32 key or an otpauth://totp/ address.")

    async def act(args: Args) -> ToolResult:
        signals.verification = "ok"
        # Worked out again as it is typed, since a slow model can outlast a code.
        return _code_result(secrets.add("verification_code", totp.now(), renew=totp.now))

    return act


def _code_result(placeholder: str) -> ToolResult:
    text = f"The code is {placeholder}. Type that placeholder into the field, exactly as it is."
    return ToolResult(text, facts={"code": placeholder})


class _Numbered:
    """A new value gets a new placeholder, so that a rejected one does not count against it."""

    def __init__(self, secrets: Secrets, name: str) -> None:
        self._secrets, self._name = secrets, name
        self._placeholders: dict[str, str] = {}

    def placeholder_for(self, value: str) -> str:
        __tracebackhide__ = True
        if value not in self._placeholders:
            suffix = f"_{len(self._placeholders) + 1}" if self._placeholders else ""
            try:
                self._placeholders[value] = self._secrets.add(self._name + suffix, value)
            except Taskv3Error as error:
                raise Abort(error) from None
        return self._placeholders[value]


class _Source:
    """The test's callback. It is its own report, so that replay can wait for a late message."""

    def __init__(
        self,
        what: str,
        callback: Callable[[], Any],
        use: Use,
        secrets: Secrets,
        signals: Signals,
        runtime: Runtime,
    ) -> None:
        self._what, self._callback, self._use = what, callback, use
        self._secrets, self._signals, self._runtime = secrets, signals, runtime
        self._empty_calls = 0
        self._used: ToolResult | Report | None = None
        self._result = self._not_yet()

    async def act(self, args: Args) -> Report:
        self._used = None
        return self

    async def take(self) -> ToolResult:
        if self._used is None:
            try:
                value = await self._poll()
            except Exception as error:
                cause = type(error).__name__
                self._result = self._failure(cause, f"{cause}: {self._secrets.mask(str(error))}")
                return self._result
            self._used = await self._use(value) if value else None
        report = self._used or self._not_yet()
        self._result = report if isinstance(report, ToolResult) else await report.take()
        return self._result

    def deliver(self) -> None:
        if self._used and not isinstance(self._used, ToolResult):
            self._used.deliver()
        self._empty_calls = 0 if self._used else self._empty_calls + 1
        if self._result.error_class == "verification_pending":
            self._signals.verification = "awaiting"
        else:
            was_used = self._used and self._result.status != "refused"
            self._signals.verification = "ok" if was_used else "failed"

    async def _poll(self) -> str | None:
        for _ in range(_POLLS):
            value = await _finished(self._callback(), self._runtime)
            if value is not None and not isinstance(value, str) and type(value) is not int:
                problem = f"`verification_{self._what}` must return text, or None for not yet"
                raise Abort(Taskv3Error(f"{problem}. It returned a {type(value).__name__}."))
            if value is not None and str(value).strip():
                return str(value).strip()
            await self._runtime.sleep(_POLL_SECONDS)
        return None

    def _not_yet(self) -> ToolResult:
        if self._empty_calls + 1 >= _CALLS_BEFORE_GIVING_UP:
            return self._failure("never_arrived", "it never arrived")
        return ToolResult(
            f"No {self._what} has arrived yet. Check that the site has sent it, then call again.",
            "error",
            "verification_pending",
            {"error": "verification_pending"},
            effects=Effects(waited=_POLLS * _POLL_SECONDS),
        )

    def _failure(self, cause: str, detail: str) -> ToolResult:
        text = f"The {self._what} cannot be had ({detail[:200]}). Do not guess one: say so and end."
        facts = {"error": "verification_failed", "cause": cause}
        return ToolResult(text, "error", "verification_failed", facts)


def _tokens_in(link: str) -> list[str]:
    """The parts of a link that let its bearer in, or all of it when none stands out."""
    parts = urlsplit(link)
    route, _, route_query = parts.fragment.rpartition("?")
    pairs = parse_qsl(f"{parts.query}&{route_query}".replace("+", "%2B"))
    fragment_path = route or ("" if "=" in route_query else route_query)
    segments = [("", unquote(part)) for part in f"{parts.path}/{fragment_path}".split("/")]
    tokens = [
        value
        for name, value in [*segments, *pairs]
        if _TOKEN_SHAPE.fullmatch(value) or (is_link_token(name) and len(value) >= 6)
    ]
    return tokens or [link]


async def _solve(solver: Callable[[Any], Any], page: object, runtime: Runtime) -> ToolResult:
    try:
        solved = await _finished(solver(page), runtime) is not False
    except Exception as error:
        raise Abort(error) from None
    if solved:
        return ToolResult("The solver is done. Observe the page to check.", facts={"solved": True})
    text = "The solver could not solve it. Observe the page before trying again."
    return ToolResult(text, "error", "captcha_unsolved", {"error": "captcha_unsolved"})


async def _finished(value: Any, runtime: Runtime) -> Any:
    """The result of a plain or an async callback, under either of Playwright's APIs."""
    if not inspect.isawaitable(value):
        return value

    async def wait() -> Any:
        return await value

    return await (wait() if _is_in_task() else runtime.blocking(lambda: asyncio.run(wait())))


def _is_in_task() -> bool:
    try:
        return asyncio.current_task() is not None
    except RuntimeError:
        return False
