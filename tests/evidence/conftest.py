import pytest

from pytest_taskv3.browser.evidence import Evidence
from pytest_taskv3.checks import OPTIONAL_CHECKS as CHECKS
from tests.browser.conftest import chromium, site, tab, visit  # noqa: F401


@pytest.fixture
def watch(visit):  # noqa: F811
    """As `visit`, with every check on. The driver's `evidence` has what they find."""

    def watch(html, **settings):
        driver = visit(html, **settings)
        driver.evidence = Evidence(driver.session, CHECKS)
        driver.evidence.attach()
        return driver

    return watch
