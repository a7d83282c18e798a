from tests.browser.conftest import chromium, site, tab, visit  # noqa: F401
