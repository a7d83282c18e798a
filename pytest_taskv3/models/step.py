"""The steps of a `ScriptedModel`.

A control is named by its role and label, each a string or a compiled pattern; `within` and `nth`
tell twins apart. Any other argument may be, or hold, a function of what the model has seen:
`lambda seen: seen.search(r"ORD-\\d+")`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pytest_taskv3.loop.conversation import AGENT, ModelError, ToolCall
from pytest_taskv3.models.seen import ControlQuery, Seen, TextOrPattern, resolve
from pytest_taskv3.models.turns import ScriptStep, fill_in
from pytest_taskv3.support.errors import Taskv3Error

__all__ = [
    "answer",
    "broken_json",
    "call",
    "click",
    "context_overflow",
    "drag",
    "file_upload",
    "finish",
    "get_html",
    "go_back",
    "hover",
    "look",
    "navigate",
    "observe",
    "press_key",
    "rate_limit",
    "say",
    "scroll",
    "select_combobox",
    "select_option",
    "switch_tab",
    "type",
    "wait",
]

_Value = str | Callable[[Seen], Any]
_TAKE_MARKS = ("click", "type")


def call(tool: str, /, **args: Any) -> ScriptStep:
    """Any tool, with its arguments as they are: `step.call("click", selector="#buy")`."""
    return _aimed(tool, args)


def observe() -> ScriptStep:
    return call("observe")


def look() -> ScriptStep:
    return call("look")


def get_html(**args: Any) -> ScriptStep:
    return call("get_html", **args)


def navigate(url: _Value) -> ScriptStep:
    return call("navigate", url=url)


def go_back() -> ScriptStep:
    return call("go_back")


def wait(**args: Any) -> ScriptStep:
    return call("wait", **args)


def switch_tab(index: int) -> ScriptStep:
    return call("switch_tab", index=index)


def click(
    role: TextOrPattern,
    label: TextOrPattern | None = None,
    *,
    within: TextOrPattern | None = None,
    nth: int | None = None,
    **args: Any,
) -> ScriptStep:
    """Also takes `button`, `count`, `modifiers`, `dialog` and `prompt_text`."""
    return _aimed("click", args, selector=ControlQuery(role, label, within, nth))


def hover(
    role: TextOrPattern,
    label: TextOrPattern | None = None,
    *,
    within: TextOrPattern | None = None,
    nth: int | None = None,
) -> ScriptStep:
    return _aimed("hover", {}, selector=ControlQuery(role, label, within, nth))


def type(role: TextOrPattern, label: TextOrPattern | None, text: _Value, **args: Any) -> ScriptStep:
    """Also takes `clear`, `press_enter`, `within` and `nth`."""
    return _on("type", role, label, {"text": text, **args})


def select_option(
    role: TextOrPattern,
    label: TextOrPattern | None,
    option: _Value | list[str] | None = None,
    **args: Any,
) -> ScriptStep:
    """Picks by the option's label, or a list of them. Also takes `value` and `values`."""
    return _on(
        "select_option",
        role,
        label,
        {**_given(**{"labels" if isinstance(option, list) else "label": option}), **args},
    )


def select_combobox(
    role: TextOrPattern, label: TextOrPattern | None, value: _Value, **args: Any
) -> ScriptStep:
    """Also takes `search`, `within` and `nth`."""
    return _on("select_combobox", role, label, {"value": value, **args})


def file_upload(
    role: TextOrPattern, label: TextOrPattern | None, file: _Value, **args: Any
) -> ScriptStep:
    return _on("file_upload", role, label, {"file": file, **args})


def press_key(
    key: str, role: TextOrPattern | None = None, label: TextOrPattern | None = None, **args: Any
) -> ScriptStep:
    return _on("press_key", role, label, {"key": key, **args})


def scroll(
    direction: str,
    role: TextOrPattern | None = None,
    label: TextOrPattern | None = None,
    **args: Any,
) -> ScriptStep:
    """Also takes `amount`."""
    return _on("scroll", role, label, {"direction": direction, **args})


def drag(source: tuple[Any, ...], to: tuple[Any, ...], **args: Any) -> ScriptStep:
    """Each end is `(role, label)` or `(role, label, within)`."""
    if not (isinstance(source, tuple) and isinstance(to, tuple)):
        raise Taskv3Error(
            "Name each end of a drag by a pair: step.drag(('listitem', 'Tea'), ('list', 'Done'))."
        )
    return _aimed("drag", args, selector=ControlQuery(*source), target=ControlQuery(*to))


def finish(status: str = "completed", reason: _Value = "Done.", output: Any = None) -> ScriptStep:
    return call("finish", status=status, reason=reason, **_given(extracted_output=output))


def say(text: _Value) -> ScriptStep:
    """Prose. Alone in its turn, it is a reply that calls no tool."""
    return ScriptStep("say", lambda seen: str(fill_in(text, seen)))


def answer(**fields: Any) -> ScriptStep:
    """The answer to a question, such as a judge's or the planner's."""

    def play(seen: Seen) -> ToolCall:
        if seen.purpose == AGENT or not seen.tools:
            raise Taskv3Error(
                "The agent's next turn was asked for, and step.answer() only answers a question. "
                "Add the missing turn before it, or remove it."
            )
        return ToolCall(seen.tools[0].name, fill_in(fields, seen))

    return ScriptStep("answer", play)


def broken_json(tool: str = "click", arguments: str = '{"selector": "ref=') -> ScriptStep:
    """A call whose arguments are not a JSON object."""
    return ScriptStep(f"{tool} with broken JSON", lambda seen: ToolCall(tool, malformed=arguments))


def rate_limit(retry_after: float | None = None) -> ScriptStep:
    """The request fails with HTTP 429. The loop's retry takes the next turn of the script."""

    def play(seen: Seen) -> str:
        raise ModelError("HTTP 429: rate limit reached (scripted)", "transient", retry_after)

    return ScriptStep("rate_limit", play, fails=True)


def context_overflow() -> ScriptStep:
    """The request fails because the conversation is too long."""

    def play(seen: Seen) -> str:
        raise ModelError("HTTP 400: maximum context length exceeded (scripted)", "overflow")

    return ScriptStep("context_overflow", play, fails=True)


def _given(**args: Any) -> dict[str, Any]:
    return {name: value for name, value in args.items() if value is not None}


def _on(
    tool: str, role: TextOrPattern | None, label: TextOrPattern | None, args: dict[str, Any]
) -> ScriptStep:
    if role is None:
        return _aimed(tool, args)
    target = ControlQuery(role, label, args.pop("within", None), args.pop("nth", None))
    return _aimed(tool, args, selector=target)


def _aimed(tool: str, args: dict[str, Any], /, **targets: ControlQuery) -> ScriptStep:
    def play(seen: Seen) -> ToolCall:
        if seen.purpose != AGENT and all(spec.name != tool for spec in seen.tools):
            raise Taskv3Error(
                f"A question was asked ({seen.purpose}), and {tool} does not answer it. "
                "Put step.answer(...) before it."
            )
        aim: dict[str, Any] = {}
        for name, target in targets.items():
            handle = resolve(seen, target, marks=tool in _TAKE_MARKS)
            kind, _, number = handle.partition("=")
            aim |= {"mark": int(number)} if kind == "mark" else {name: handle}
        return ToolCall(tool, aim | fill_in(args, seen))

    return ScriptStep(" ".join([tool, *map(str, targets.values())]), play, text=args.get("text"))
