"""The script that lives in every frame, and the calls into it."""

from __future__ import annotations

import inspect
import json
import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from pytest_taskv3.browser.payloads import Upload
from pytest_taskv3.browser.runtimes import unwrap

if TYPE_CHECKING:
    from playwright.async_api import Frame

API = 'window[Symbol.for("taskv3")]'
_PARTS = """dom timers mutations quiet uploads clock names controls standins grids graphics walk
context captions aim html scroll activity calendars api"""
_DECLARED = re.compile(r"^(?:async function|function|const) (\w+)", re.MULTILINE)
_uploads: WeakKeyDictionary[Any, list[Upload]] = WeakKeyDictionary()
_listeners: WeakKeyDictionary[Any, list[tuple[str, Callable[[Any], None]]]] = WeakKeyDictionary()
_topics: WeakKeyDictionary[Any, set[str]] = WeakKeyDictionary()


class ElementGone(Exception):
    """The element is no longer in its document."""


@cache
def _source() -> str:
    folder = files(__package__) / "js"
    parts = [(folder / f"{name}.js").read_text(encoding="utf-8") for name in _PARTS.split()]
    # The sockets' hooks lie under those of the timers, which tell callbacks by their source.
    parts.insert(1, _evidence("sockets"))
    parts.append(_evidence("bodies survey colours covers faults charts findings"))
    parts.append(_fields("common drag rows select text upload"))
    return "\n".join([f'(() => {{ "use strict"; if ({API}) return;', *parts, "})();"])


def _evidence(names: str) -> str:
    folder = files(__package__) / "evidence" / "js"
    parts = [(folder / f"{name}.js").read_text(encoding="utf-8") for name in names.split()]
    return "\n".join(["{", *parts, "}"])


def _fields(names: str) -> str:
    """`api.fields()` gives all that these files declare. They are compiled only if it is called."""
    folder = files(__package__) / "fields" / "js"
    body = "\n".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in names.split())
    return f"api.fields = () => {{\n{body}\nreturn {{ {', '.join(_DECLARED.findall(body))} }} }};"


async def instrument(owner: Any) -> list[Upload]:
    """Watches the documents that a context, or a page's, loads from now on; under either API.

    A document that was loaded earlier gets the script when it is first read, and by then its
    timers and listeners have been set unseen. The list that is returned grows with each upload.
    """
    context = getattr(unwrap(owner), "context", unwrap(owner))
    if context not in _uploads:
        uploads = _uploads[context] = []
        listeners = _listeners[context] = [("upload", lambda data: uploads.append(Upload(*data)))]
        topics = _topics[context] = set()

        def hear(text: str) -> None:
            topic, data = json.loads(text)
            topics.add(topic)
            for wanted, handler in listeners:
                if wanted == topic:
                    handler(data)

        await _done(context.expose_function("__taskv3Tell", hear))
        await _done(context.add_init_script(_source()))
    return _uploads[context]


def listen(page: Any, topic: str, handler: Callable[[Any], None]) -> Callable[[], None]:
    """Hears what instrumented pages `tell`, until the function that is returned is called."""
    listeners = _listeners[unwrap(page).context]
    listeners.append((topic, handler))
    return lambda: listeners.remove((topic, handler))


def has_told(page: Any, topic: str) -> bool:
    return topic in _topics[unwrap(page).context]


async def _done(result: object) -> None:
    if inspect.isawaitable(result):
        await result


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
        "async (api, [documentId, node, argument]) => {"
        " const el = api.documentId === documentId && api.elementOf(node);"
        f" return el ? {{ value: await ({function.strip().rstrip(';')}\n)(el, argument, api) }}"
        " : null }",
        [document, node, argument],
    )
    if found is None:
        raise ElementGone
    return found.get("value")
