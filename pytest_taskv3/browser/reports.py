"""The results of tools, read from the page as often as replay needs."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import Any

from playwright.sync_api import Error

from pytest_taskv3.browser import pictures, results
from pytest_taskv3.browser.capture import Capture, Node
from pytest_taskv3.browser.failures import PAGE_GONE, ToolError
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.targets import Target
from pytest_taskv3.loop.tools import Effects, Read, Screenshot, ToolResult

PAGE_CHANGED = ToolError("page_changed", "The page changed during this call. Observe again.")


@dataclass(frozen=True)
class ToolFinding:
    """A tool's own part of its result. The report adds what happened around it."""

    text: str
    facts: dict[str, Any] = field(default_factory=dict)
    read: Read | None = None
    image: bytes | None = None
    on_delivery: Callable[[], None] | None = None


ResultCheck = Callable[[Capture], Awaitable[ToolFinding]]
"""Reads back what a call did, from the quiet page. It may raise a `ToolError`."""


def compact(facts: dict[str, Any]) -> dict[str, Any]:
    """Without the empty ones. A read-back of nothing, or of "off", says something."""
    return {
        key: value
        for key, value in facts.items()
        if value or (value is not None and key in ("value", "checked", "tab"))
    }


def refusal(browser: Browser, error: ToolError, target: str | None) -> ToolResult:
    facts = compact({"target": target, "error": error.error_class, **error.facts})
    facts = browser.secrets.mask_data(facts)
    return ToolResult(
        browser.secrets.mask(error.message),
        "refused",
        error.error_class,
        facts,
        facts.get("target"),
        effects=Effects(stop_batch=error.error_class in PAGE_GONE),
    )


@dataclass
class PageReport:
    browser: Browser
    check: ResultCheck
    target: Target | None = None
    effects: Effects = field(default_factory=Effects)
    is_read: bool = False
    """The result is the page itself, so what appeared on it need not be told."""
    navigates: bool = False
    screenshot: Screenshot | None = None
    wants_screenshot: bool = False
    _commits: list[Callable[[], None]] = field(default_factory=list)

    async def take(self) -> ToolResult:
        browser, before = self.browser, self.browser.baseline
        view, error, finding = None, None, ToolFinding("")
        try:
            view = await browser.reader.quiet()
            finding = await self.check(view)
        except ToolError as raised:
            error = raised
        except Error:
            error = PAGE_CHANGED
        after = results.Baseline.of(browser, view or before.view)
        self._commits = [lambda: browser.advance(after)]
        if finding.on_delivery:
            self._commits.append(finding.on_delivery)
        happened = compact(results.events_since(browser, before))
        if view:
            happened |= compact(self._changes(before, view, is_quiet=not happened and not error))
        if view and self.wants_screenshot and browser.settings.screenshots:
            self.screenshot = await pictures.thumbnail(browser)
        return self._result(finding, error, happened, self._effects(before, view, happened, error))

    def deliver(self) -> None:
        for commit in self._commits:
            commit()

    def _result(
        self,
        finding: ToolFinding,
        error: ToolError | None,
        happened: dict[str, Any],
        effects: Effects,
    ) -> ToolResult:
        label = self.target.label if self.target else None
        own = {"error": error.error_class, **error.facts} if error else finding.facts
        secrets = self.browser.secrets
        facts = compact({"target": label, **own})
        facts = facts if self.is_read and not error else secrets.mask_data(facts)
        return ToolResult(
            secrets.mask(error.message if error else finding.text),
            "error" if error else "ok",
            error.error_class if error else None,
            facts | happened,
            facts.get("target"),
            "\n".join(results.tell(happened)),
            effects,
            finding.read,
            finding.image,
            self.screenshot,
        )

    def _changes(
        self, before: results.Baseline, view: Capture, *, is_quiet: bool
    ) -> dict[str, Any]:
        old, browser = before.view, self.browser
        if self.is_read or old is None:
            return {}
        facts: dict[str, Any] = {}
        is_new_document = view.document != old.document
        if self.navigates or view.url != old.url or browser.page != before.page:
            facts["url"] = view.url
        elif is_new_document:
            facts["reloaded"] = True
        status = results.landing_status(browser) if is_new_document else None
        if status and (self.navigates or status >= 400):
            facts |= {"url": view.url, "status": status}
        new = results.new_items(old, view)
        opened = [] if is_new_document else self._opened(view, new)
        facts["appeared"] = results.appeared(
            old, view, [item for item in new if item not in opened]
        )
        if opened:
            refs = browser.refs.number(view, opened)
            facts["opened"] = [f"ref={refs[item]} {item.line()}" for item in opened]
            self._commits.append(lambda: browser.refs.keep(view, refs))
        if self.effects.touched_page and is_quiet and not is_new_document:
            facts["unchanged"] = view.looks_like(old)
        return facts

    def _opened(self, view: Capture, new: list[Node]) -> list[Node]:
        target = self.target
        current = view.by_key.get(target.item.key) if target else None
        # Under a label that another control had, it is only an element that a list has reused.
        if target and current and current in new:
            self._commits.append(lambda: self.browser.refs.follow(target.item, current))
        return results.opened_controls(new, current)

    def _effects(
        self,
        before: results.Baseline,
        view: Capture | None,
        happened: dict[str, Any],
        error: ToolError | None,
    ) -> Effects:
        saved = [file for file in self.browser.downloads.saved[before.downloads :] if file.path]
        effects = replace(self.effects, not_ready=view is not None and not view.ready)
        if saved:
            is_repeat = all(file.is_repeat for file in saved)
            effects = replace(effects, download="repeat" if is_repeat else "new")
        if error and error.error_class in PAGE_GONE:
            return replace(effects, stop_batch=True, not_ready=error.error_class == "page_loading")
        if view is None or before.view is None or self.is_read:
            return effects
        same_url = view.url == before.view.url
        effects = replace(effects, dead_end=results.dead_end(happened.get("status")))
        if not self.navigates or error or (saved and same_url):
            return replace(effects, url_moved=not same_url)
        revisit = not same_url and view.url in self.browser.recent_urls
        return replace(effects, navigated=True, same_url=same_url, revisit=revisit)
