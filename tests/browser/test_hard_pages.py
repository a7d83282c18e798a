"""Pages that misbehave end in a clear result, in bounded time."""

import pytest

from pytest_taskv3.support.runtime import drive
from pytest_taskv3.support.timeouts import Timeouts
from tests.browser.conftest import Driver

IMPATIENT = Timeouts(answer=0.7, answer_once_hung=0.2, request=0.3, navigation=0.5)


def impatient(driver):
    """For a page that must first have the time to load."""
    vars(driver.session.timeouts).update(vars(IMPATIENT))


@pytest.mark.parametrize(
    ("tool", "args"), [("click", {}), ("press_key", {"key": "Enter"})], ids=["click", "key"]
)
def test_an_endless_script(visit, tool, args):
    driver = visit("<button onclick='for (;;);'>Go</button>", screenshots=True)
    impatient(driver)
    for result in (driver.call(tool, selector="button", **args), driver.observe()):
        assert (result.error_class, result.effects.stop_batch) == ("page_unresponsive", True)
    assert driver.end_state().page == ["[page_unresponsive]"]
    assert drive(driver.session.screenshot()) is None
    assert not drive(driver.session.is_busy())


def test_an_endless_script_during_load(visit):
    driver = visit("<script>for (;;);</script>", timeouts=IMPATIENT)
    assert driver.observe().error_class == "page_unresponsive"


def test_a_page_that_recovers_is_used_again(visit):
    driver = visit("<button onclick='for (t = Date.now(); Date.now() - t < 1200;);'>Go</button>")
    impatient(driver)
    assert driver.click("button").error_class == "page_unresponsive"
    driver.page.evaluate("1")
    assert driver.lines() == ['button "Go"']


def test_a_crash(visit):
    driver = visit("<button>Go</button>")
    with pytest.raises(Exception, match=r"ERR_ABORTED|crash"), driver.page.expect_event("crash"):
        driver.page.goto("chrome://crash")
    for result in (driver.observe(), driver.click("button"), driver.navigate(url="/")):
        assert (result.error_class, result.effects.stop_batch) == ("page_crashed", True)


def test_a_page_that_closes_itself(visit, tab, site):
    tab.goto(site.add("/", ""))
    site.add("/popup", "<button onclick='window.close()'>Bye</button>")
    with tab.expect_popup() as popup:
        tab.evaluate("void open('/popup')")
    driver = Driver(popup.value, None)
    for result in (driver.click("button"), driver.observe(), driver.press_key(key="a")):
        assert (result.error_class, result.effects.stop_batch) == ("page_closed", True)
    drive(driver.session.detach())


def test_an_alert_during_load(visit):
    result = visit("<script>alert('Welcome')</script><h1>Home</h1>").observe()
    assert result.facts["dialogs"] == [{"type": "alert", "message": "Welcome"}]
    assert 'heading "Home"' in result.text


def test_a_redirect_loop(visit, site):
    site.add("/loop", status=302, headers={"Location": "/loop"})
    driver = visit("<a href=/loop>Go</a>")
    result = driver.navigate(url="/loop")
    assert (result.error_class, result.facts["reason"]) == ("navigation_failed", "redirect_loop")
    assert driver.navigate(url="/").ok
    assert driver.click("a").facts["failed_requests"] == ["GET /loop failed"]


def test_a_page_that_reloads_for_ever(visit):
    driver = visit("<script>location.reload()</script>", timeouts=IMPATIENT)
    assert driver.observe().error_class in (None, "page_loading")


def test_a_navigation_that_is_never_answered(visit, site):
    site.add("/hang", delay=60)
    driver = visit("<form action=/hang method=post><button>Send</button></form>")
    impatient(driver)
    result = driver.click("button")
    assert (result.error_class, result.effects.not_ready) == ("page_loading", True)
    assert driver.navigate(url="/").ok


def test_a_document_that_comes_late_still_settles(visit, site):
    late = "<body><script>setTimeout(() => document.body.append('Ready'), 150)</script>"
    site.add("/late", late, delay=1.1)
    driver = visit("<a href=/late>Go</a>")
    driver.session.timeouts.request = 1.0
    assert driver.click("a").facts["appeared"] == ["Ready"]


def test_a_frame_that_never_loads_leaves_the_page_usable(visit, site):
    site.add("/hang", delay=60)
    driver = visit("<iframe src=/hang></iframe><button>Go</button>", timeouts=IMPATIENT)
    assert driver.lines() == ['frame ""', 'button "Go"']


def test_a_page_that_replaces_built_ins(visit):
    driver = visit("<button>Go</button><script>function Map() {} var Set = 1, Range = 2</script>")
    assert driver.click(driver.ref("Go")).ok
    driver.page.evaluate("() => { String.prototype.trim = null }")
    assert driver.observe().error_class == "page_unreadable"


def test_fifty_thousand_elements(visit):
    row = "<div><span>Row {0}</span><label>Qty<input></label><button>Add</button></div>"
    driver = visit("".join(map(row.format, range(10_000))))
    text = driver.observe().text
    assert len(text) < 40_000
    assert 'button "Add" within="Row 3"' in text
    assert "[cut: 19750 controls" in text
