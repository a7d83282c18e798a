"""The pytest plugin. It stays light: the rest loads only when a `--taskv3` flag is given."""

from __future__ import annotations

import pytest

from pytest_taskv3.plugin import hookspecs, options

pytest_plugins = ["pytest_taskv3.plugin.fixtures"]

_WHEN_ON = ("lifecycle", "orphans", "trials", "reporting")
_BROWSER_PLUGINS = {"playwright": "sync_browser", "playwright-asyncio": "async_browser"}


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspecs)


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_options(parser)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "taskv3(**options): defaults for this test's agent runs")
    if not options.is_on(config):
        return
    config.stash[options.SETTINGS] = options.read_settings(config)
    plugins = config.pluginmanager
    # Registered this late, their fixtures wrap pytest-playwright's whatever the load order.
    browsers = [ours for theirs, ours in _BROWSER_PLUGINS.items() if plugins.hasplugin(theirs)]
    for name in (*_WHEN_ON, *browsers):
        plugins.import_plugin(f"{__name__}.{name}")
