"""A user's function as a tool of the agent."""

from __future__ import annotations

import inspect
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, fields, replace
from types import SimpleNamespace
from typing import Annotated, Any, get_args, get_type_hints

from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.locators import locate
from pytest_taskv3.browser.passwords import learn_passwords
from pytest_taskv3.browser.reports import refusal
from pytest_taskv3.browser.session import BrowserSession
from pytest_taskv3.loop.tools import Args, Read, Report, Tool, ToolResult, Traits
from pytest_taskv3.page.element import quote
from pytest_taskv3.support.errors import Abort, Taskv3Error, nearest
from pytest_taskv3.support.jsondata import map_values, plain, strings_in
from pytest_taskv3.support.secrets import Secrets

_PAGE = "page"
_CONTROL_NAMES = ("selector", "target")


@dataclass(frozen=True)
class FunctionTool:
    function: Callable[..., Any]
    traits: Traits

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)


def tool(function: Callable[..., Any] | None = None, /, **traits: Any) -> Any:
    """Makes a function a tool: `@tool`, or with traits, `@tool(action=True, may_submit=True)`.

    Its name, docstring and annotations describe it to the model. An argument named `page` gets
    the current tab. A `selector` or `target` that is annotated as Playwright's `Locator` gets the
    control that the model names. It returns text, JSON data or a `ToolResult`.
    """
    known = [field.name for field in fields(Traits)]
    for name in traits.keys() - known:
        raise Taskv3Error(f"Unknown trait {name!r}. {nearest(name, known)}")
    if function is None:
        return lambda later: FunctionTool(later, Traits(**traits))
    return FunctionTool(function, Traits(**traits))


def bind_tool(given: Any, session: BrowserSession, secrets: Secrets) -> Tool:
    if not isinstance(given, FunctionTool):
        if not inspect.isroutine(given):
            raise Taskv3Error(f"A tool must be a function, not {given!r:.80}.")
        given = FunctionTool(given, Traits())
    return _BoundTool(given, session, secrets).as_tool()


class _BoundTool:
    def __init__(self, given: FunctionTool, session: BrowserSession, secrets: Secrets) -> None:
        from pydantic import ConfigDict, Field, create_model

        self._function, self._traits = given.function, given.traits
        self._session, self._secrets = session, secrets
        self._first_page = session.page
        self._name = self._function.__name__
        if not self._name.isidentifier() or self._name == "finish":
            raise Taskv3Error(f"A tool cannot be named {self._name!r}. Use `def` and another name.")
        parameters = inspect.signature(self._function).parameters
        self._takes_page = _PAGE in parameters
        # Only what the model fills in: `Page` is often imported for type checkers alone.
        scope = getattr(inspect.unwrap(self._function), "__globals__", {})
        self._controls = [
            n for n, item in parameters.items() if _is_locator(item.annotation, scope)
        ]
        for name in set(self._controls) - set(_CONTROL_NAMES):
            raise Taskv3Error(
                f"The Locator argument {name!r} of {self._name} must be called `selector` or "
                "`target`, for replay to find its control again."
            )
        selector = Annotated[str, Field(description='A ref, such as "ref=4".')]
        written = {
            name: selector if name in self._controls else item.annotation
            for name, item in parameters.items()
            if name != _PAGE and item.annotation is not item.empty
        }
        hints = get_type_hints(SimpleNamespace(__annotations__=written), scope, include_extras=True)
        declared: dict[str, Any] = {
            name: (hints.get(name, Any), ... if item.default is item.empty else item.default)
            for name, item in parameters.items()
            if name != _PAGE
        }
        self._arguments = create_model(
            self._name, __config__=ConfigDict(extra="forbid"), **declared
        )

    def as_tool(self) -> Tool:
        description = inspect.getdoc(self._function) or ""
        schema = self._arguments.model_json_schema()
        return Tool(self._name, description, schema, self._act, self._traits)

    async def _act(self, args: Args) -> ToolResult | Report:
        from pydantic import ValidationError

        said = list(strings_in(args))
        if self._traits.enters_secrets:
            revealed = map_values(args, self._secrets.reveal)
            if revealed != args and not await self._is_at_home():
                url = quote(self._session.page.url)
                message = f"Secrets may not be entered at {url}, which is another site."
                return refusal(self._session, ToolError("origin_not_allowed", message), None)
            args = revealed
        try:
            arguments = dict(self._arguments.model_validate(args))
        except ValidationError as error:
            problems = {".".join(map(str, e["loc"])): e["msg"] for e in error.errors()}
            text = "; ".join(f"{name}: {problem}" for name, problem in problems.items())
            facts = {"error": "bad_argument", "arguments": list(problems)}
            return ToolResult(f"Wrong arguments. {text}", "refused", "bad_argument", facts)
        if self._traits.read:
            return _Rereading(lambda: self._call(arguments, said))
        result = await self._call(arguments, said)
        if self._takes_page or self._controls or self._traits.action:
            await self._session.wait_quiet()
        return result

    def _mask_given(self, value: Any) -> Any:
        """A tool that makes an account may hand its password to the model, to be typed."""
        data = plain(value)
        masked = self._secrets.mask_given(data)
        return value if masked == data else masked

    async def _is_at_home(self) -> bool:
        """A blank tab belongs to whoever opened it, and to the test if no page did."""
        page = self._session.page
        while page.url == "about:blank" and (opener := await page.opener()):
            page = opener
        is_the_tests = page.url == "about:blank" and page == self._first_page
        return is_the_tests or self._session.origins.allows(page.url)

    async def _call(self, arguments: dict[str, Any], said: list[str]) -> ToolResult:
        page = {_PAGE: self._session.users_page} if self._takes_page else {}
        try:
            found = {
                n: await locate(self._session, arguments[n]) for n in self._controls if arguments[n]
            }
        except ToolError as error:
            return refusal(self._session, error, None)
        arguments = arguments | {name: locator for name, (locator, _) in found.items()}
        self._session.tabs.dialog_answer = True
        try:
            value = self._function(**arguments, **page)
            value = await value if inspect.isawaitable(value) else value
            if not isinstance(value, ToolResult) and not self._traits.read:
                value = self._mask_given(value)
            result = value if isinstance(value, ToolResult) else ToolResult(_as_text(value))
        except Exception as error:
            raise Abort(error) from None
        if self._takes_page or self._traits.action:
            await learn_passwords(self._session, said)
        mask = self._secrets.mask
        result = replace(
            result, text=mask(result.text), facts=self._secrets.mask_data(result.facts)
        )
        for _, label in list(found.values())[:1]:
            result = replace(result, target=result.target or label)
        if self._traits.read and result.ok and not result.read:
            return replace(result, read=Read(result.text, result.text))
        return result


def _is_locator(annotation: Any, scope: dict[str, Any]) -> bool:
    """Playwright's, of either API. Like `Page`, it may be imported for type checkers alone."""
    if isinstance(annotation, str):
        name = annotation.removesuffix(" | None").strip("'\"")
        return name.endswith("Locator") and (name not in scope or _is_locator(scope[name], scope))
    return any(
        getattr(kind, "__name__", "") == "Locator" and kind.__module__.startswith("playwright.")
        for kind in (annotation, *get_args(annotation))
    )


def _as_text(value: Any) -> str:
    if value is None:
        return "Done."
    return value if isinstance(value, str) else json.dumps(plain(value), ensure_ascii=False)


@dataclass(frozen=True)
class _Rereading:
    read: Callable[[], Awaitable[ToolResult]]

    async def take(self) -> ToolResult:
        return await self.read()

    def deliver(self) -> None:
        """It keeps no refs."""
