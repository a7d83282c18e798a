"""The built-in browser tools, a module for each family."""

from __future__ import annotations

from pytest_taskv3.browser.fields import field_tools
from pytest_taskv3.browser.state import Browser
from pytest_taskv3.browser.tools.clicking import click_tools
from pytest_taskv3.browser.tools.keys import key_tools
from pytest_taskv3.browser.tools.navigation import navigation_tools
from pytest_taskv3.browser.tools.pointer import pointer_tools
from pytest_taskv3.browser.tools.reading import reading_tools
from pytest_taskv3.browser.tools.waiting import waiting_tools
from pytest_taskv3.loop.tools import Tool

_FAMILIES = (
    reading_tools,
    click_tools,
    pointer_tools,
    field_tools,
    key_tools,
    navigation_tools,
    waiting_tools,
)


def built_in_tools(browser: Browser) -> list[Tool]:
    return [tool for family in _FAMILIES for tool in family(browser)]
