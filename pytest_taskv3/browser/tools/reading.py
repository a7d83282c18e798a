"""observe, look and get_html."""

from __future__ import annotations

import re

from pytest_taskv3.browser import observation, pictures
from pytest_taskv3.browser.capture import Capture, Node
from pytest_taskv3.browser.failures import ToolError
from pytest_taskv3.browser.invocation import INTEGER, STRING, Invocation, browser_tool
from pytest_taskv3.browser.observation import digest
from pytest_taskv3.browser.reports import ToolFinding
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.targets import Target
from pytest_taskv3.loop.tools import Read, Report, Tool
from pytest_taskv3.page.cutting import measure
from pytest_taskv3.support.secrets import Secrets

_MOST_MARKS = 60
_WINDOW = 20_000
_TAG = re.compile(r"<[^<>]*>")
_INLINE_TAG = re.compile(r"</?(b|i|u|em|strong|mark|span|code|wbr)\b[^<>]*>")
_PIECE = re.compile(r"[^\s>]{1,200}[\s>]*|[\s>]+")


def reading_tools(browser: Browser) -> list[Tool]:
    observe = browser_tool(
        browser,
        "observe",
        "Read the page: its text, and its controls with refs. On a long page, "
        "selector says where to start. Table cells are joined by |; a control in a cell has "
        "its own line.",
        {"selector": STRING},
        [],
        _observe,
    )
    get_html = browser_tool(
        browser,
        "get_html",
        "Read the HTML or the full text of the page or one element, when observe is not enough.",
        {"selector": STRING, "format": {**STRING, "enum": ["html", "text"]}, "offset": INTEGER},
        [],
        _get_html,
    )
    look = browser_tool(
        browser,
        "look",
        "See a screenshot with numbered marks, when layout or images matter. Any tool takes "
        '"mark=N" as its selector.',
        {},
        [],
        _look,
    )
    return [observe, get_html, look] if browser.settings.takes_images else [observe, get_html]


def _read_of(view: Capture, lines: list[str], invalid_fields: int | None = None) -> Read:
    content = digest(lines)
    return Read(digest([view.url, content]), content, invalid_fields)


async def _observe(call: Invocation) -> Report:
    browser, start = call.browser, await call.optional_target()

    async def check(view: Capture) -> ToolFinding:
        first, count = await _span_of(start, view)
        # A single control only says where to start.
        asked = slice(first, first + count if count > 1 else None)
        selection = observation.select(view, first, asked)
        refs = browser.refs.number(view, selection.controls)
        page = observation.render(view, selection, refs, live=False)
        invalid = sum(1 for item in view.controls if item.unmet or "invalid" in item.state)
        return ToolFinding(
            observation.render(view, selection, refs, live=True),
            {"page": page},
            _read_of(view, [view.title, *selection.lines], invalid),
            on_delivery=lambda: browser.refs.keep(view, refs),
        )

    return call.report(check, is_read=True, wants_screenshot=True)


async def _span_of(start: Target | None, view: Capture) -> tuple[int, int]:
    """The index of the first item in `start`, and how many it holds."""
    if start is None:
        return 0, 0
    asking = "(el, _, api) => [api.itemsBefore(el), api.textWithin(el).length]"
    skipped, count = await start.evaluate(asking)
    in_frame = [index for index, item in enumerate(view.items) if item.frame == start.frame]
    return in_frame[min(skipped, len(in_frame) - 1)] if in_frame else 0, count


async def _look(call: Invocation) -> Report:
    browser = call.browser

    async def check(_: Capture) -> ToolFinding:
        view = await browser.reader.with_boxes(everything=False)
        reachable = [item for item in view.controls if item.reachable]
        marks = dict(enumerate(reachable[:_MOST_MARKS], start=1))
        boxes = {number: item.box for number, item in marks.items() if item.box}
        lines = observation.header(view)
        lines += [f"mark={number} {item.line()}" for number, item in marks.items()]
        if len(reachable) > len(marks):
            lines.append(f"[cut: {len(reachable) - len(marks)} controls. Reach them with observe]")

        def keep_marks() -> None:
            browser.marks, browser.marked_document = marks, view.document

        legend = "\n".join(lines)
        read = _read_of(view, [item.line() for item in view.items if item.box])
        image = await pictures.marked(browser, boxes)
        return ToolFinding(legend, {"page": legend}, read, image, keep_marks)

    return call.report(check, is_read=True, wants_screenshot=True)


async def _get_html(call: Invocation) -> Report:
    target = await call.optional_target()
    offset = max(call.args.get("offset", 0), 0)

    async def check(view: Capture) -> ToolFinding:
        if call.args.get("format") == "text":
            content = await _text_of(target, view)
        elif target:
            content = await target.evaluate("(el, _, api) => api.markup(el)")
        else:
            content = await call.evaluate("(api) => api.pageMarkup()")
        window, following = _window(_masked(content, call.browser.secrets), offset)
        # The margin keeps a line of the page's from passing for one of ours.
        lines = [f"| {line}" for line in window.splitlines()]
        notice = [f"[cut: continue with offset={following}]"] if following else []
        page = "\n".join([*observation.header(view)[:1], *lines, *notice])
        return ToolFinding(page, {"page": page}, _read_of(view, lines))

    return call.report(check, is_read=True)


def _masked(markup: str, secrets: Secrets) -> str:
    """A secret may be spread over tags, as by a search highlight. Those tags then have to go."""
    masked = secrets.mask(markup)
    bare = _TAG.sub("", masked)
    for tags in (_INLINE_TAG, _TAG):
        if secrets.mask(bare) != bare:
            masked = secrets.mask(tags.sub("", masked))
            bare = _TAG.sub("", masked)
    return masked


async def _text_of(target: Target | None, view: Capture) -> str:
    if target:
        return "\n".join(await target.evaluate("(el, _, api) => api.textWithin(el)"))
    return "\n".join(filter(None, map(_plain_text, view.items)))


def _plain_text(item: Node) -> str:
    value = item.state.get("value")
    return f"{item.steady_name}: {value}" if isinstance(value, str) else item.steady_name


def _window(content: str, offset: int) -> tuple[str, int | None]:
    """Offsets count as `measure` does, so that the length of an id cannot move a window."""
    kept: list[str] = []
    position = 0
    for piece in _PIECE.finditer(content):
        if position >= offset + _WINDOW:
            return "".join(kept), position
        if position >= offset:
            kept.append(piece[0])
        position += measure(piece[0])
    if offset and not kept:
        raise ToolError("bad_argument", "`offset` is past the end.", argument="offset")
    return "".join(kept), None
