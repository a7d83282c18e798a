"""A control that the model named, as a Playwright locator for a user's own tool."""

from __future__ import annotations

from typing import Any

from pytest_taskv3.browser import script
from pytest_taskv3.browser.runtimes import unwrap
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.targets import resolve

# Playwright's `>` also steps from a shadow host into its root.
_PATH = """(el) => {
  const steps = [];
  for (let at = el; at; at = at.parentElement || at.parentNode.host) {
    const place = [...at.parentNode.children].indexOf(at) + 1;
    steps.unshift(`${CSS.escape(at.localName)}:nth-child(${place})`);
  }
  return steps.join(" > ");
}"""
_PLACE = f"(found, id) => found.indexOf({script.API}.elementOf(id))"


async def locate(browser: Browser, selector: str) -> tuple[Any, str]:
    """The locator, of the user's own API, and the control's label. It goes by position."""
    target = await resolve(browser, selector)
    alike = target.frame.locator(f"css={await target.evaluate(_PATH)}")
    place = await browser.tabs.ask(alike.evaluate_all(_PLACE, target.item.id))
    return unwrap(alike.nth(max(place, 0))), target.label
