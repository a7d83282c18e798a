"""The script that lives in every frame, and the calls into it."""

from __future__ import annotations

import inspect
import json
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from pytest_taskv3.browser.runtimes import unwrap

if TYPE_CHECKING:
    from playwright.async_api import Frame

API = 'window[Symbol.for("taskv3")]'
_PARTS = "dom timers mutations quiet clock names controls walk context aim html scroll api"
_instrumented: WeakSet[Any] = WeakSet()


class ElementGone(Exception):
    """The element is no longer in its document."""


@cache
def _source() -> str:
    folder = files(__package__) / "js"
    parts = [(folder / f"{name}.js").read_text(encoding="utf-8") for name in _PARTS.split()]
    return "\n".join([f'(() => {{ "use strict"; if ({API}) return;', *parts, "})();"])


async def instrument(owner: Any) -> None:
    """Watches the documents that a context, or a page's, loads from now on; under either API.

    A document that was loaded earlier gets the script when it is first read, and by then its
    timers and listeners have been set unseen.
    """
    context = getattr(unwrap(owner), "context", unwrap(owner))
    if context not in _instrumented:
        _instrumented.add(context)
        if inspect.isawaitable(adding := context.add_init_script(_source())):
            await adding


async def run(frame: Frame, function: str, argument: Any = None) -> Any:
    """The JSON result of `function(api, argument)`. One string crosses faster than objects."""
    expression = (
        f"async (text) => {{ const api = {API}; return api ? "
        f"api.stringify([await ({function})(api, JSON.parse(text))]) : null }}"
    )
    text = await frame.evaluate(expression, json.dumps(argument))
    if text is None:
        await frame.evaluate(_source())
        text = await frame.evaluate(expression, json.dumps(argument))
    return json.loads(text or "[null]")[0]


async def run_on(frame: Frame, document: str, node: int, function: str, argument: Any) -> Any:
    """The JSON result of `function(element, argument, api)`."""
    found = await run(
        frame,
        "async (api, [document, node, argument]) => {"
        " const el = api.documentId === document && api.elementOf(node);"
        f" return el ? {{ value: await ({function.strip().rstrip(';')}\n)(el, argument, api) }}"
        " : null }",
        [document, node, argument],
    )
    if found is None:
        raise ElementGone
    return found.get("value")
