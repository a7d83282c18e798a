"""The parts that every tool works with."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from pytest_taskv3.browser.downloads import Downloads
from pytest_taskv3.browser.network import Network
from pytest_taskv3.browser.news import Baseline
from pytest_taskv3.browser.reader import Reader
from pytest_taskv3.browser.refs import Refs
from pytest_taskv3.browser.runtimes import BrowserRuntime
from pytest_taskv3.browser.settings import BrowserSettings, Origins
from pytest_taskv3.browser.tabs import Tabs
from pytest_taskv3.browser.view import Item
from pytest_taskv3.vault import Vault

if TYPE_CHECKING:
    from playwright.async_api import Page

_REMEMBERED_URLS = 16


class Browser:
    def __init__(
        self, page: Page, runtime: BrowserRuntime, vault: Vault, settings: BrowserSettings
    ) -> None:
        self.runtime, self.vault, self.settings = runtime, vault, settings
        self.origins = Origins(settings.allowed_origins)
        self.network = Network(settings, self.origins, vault)
        self.downloads = Downloads(settings.download_dir, vault)
        self.tabs = Tabs(page, runtime, vault, self.network, self.downloads)
        self.reader = Reader(self.tabs, self.network, self.downloads, runtime, vault, settings)
        self.refs = Refs()
        self.marks: dict[int, Item] = {}
        self.marked_document = ""
        self.baseline = Baseline(page)
        """The page as of the last result that was delivered."""
        self.recent_urls: deque[str] = deque(maxlen=_REMEMBERED_URLS)

    @property
    def hurried(self) -> bool:
        """While replaying, `wait` takes no real time and the long polls are known already."""
        return not self.network.learns

    @hurried.setter
    def hurried(self, hurried: bool) -> None:
        self.network.learns = not hurried

    @property
    def page(self) -> Page:
        """The current tab."""
        return self.tabs.current

    def advance(self, baseline: Baseline) -> None:
        self.baseline = baseline
        if baseline.view and list(self.recent_urls)[-1:] != [baseline.view.url]:
            self.recent_urls.append(baseline.view.url)
