"""Pages that misbehave end in a clear result, in bounded time."""

import threading
from dataclasses import replace

import pytest

from pytest_taskv3.support.runtime import drive
from pytest_taskv3.support.timeouts import Timeouts
from tests.browser.conftest import Driver

IMPATIENT = Timeouts(answer=0.7, answer_once_hung=0.2, request=0.3, navigation=0.5)


def set_timeouts(driver, timeouts):
    vars(driver.session.timeouts).update(vars(timeouts))


def impatient_from_the_input_on(driver):
    """A slow machine must not pass for a hung page while the control is still being found."""
    reader = driver.session.reader
    note_input = reader.note_input

    def note(*args):
        note_input(*args)
        set_timeouts(driver, IMPATIENT)

    reader.note_input = note


@pytest.mark.parametrize(
    ("tool", "args"), [("click", {}), ("press_key", {"key": "Enter"})], ids=["click", "key"]
)
def test_an_endless_script(visit, tool, args):
    driver = visit("<button onclick='console.log(1); for (;;);'>Go</button>", screenshots=True)
    impatient_from_the_input_on(driver)
    with driver.page.expect_console_message():
        first = driver.call(tool, selector="button", **args)
    for result in (first, driver.observe()):
        assert (result.error_class, result.effects.stop_batch) == ("page_unresponsive", True)
    assert drive(driver.session.screenshot()) is None
    assert not driver.is_busy()


def test_an_endless_script_during_load(visit, tab):
    with tab.expect_console_message():
        driver = visit("<script>console.log(1); for (;;);</script>", timeouts=replace(IMPATIENT))
    assert driver.observe().error_class == "page_unresponsive"


def test_a_page_that_recovers_is_used_again(visit, site):
    released = threading.Event()
    site.add("/held", lambda: str(released.wait(60)))
    block = "x = new XMLHttpRequest(); x.open('GET', '/held', false); x.send()"
    driver = visit(f'<button onclick="{block}">Go</button>')
    impatient_from_the_input_on(driver)
    assert driver.click("button").error_class == "page_unresponsive"
    released.set()
    set_timeouts(driver, Timeouts(answer_once_hung=30))
    assert driver.lines()[-1] == 'button "Go"'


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


def test_a_page_that_reloads_for_ever_is_opened_and_can_be_left(visit, site):
    driver = visit("<script>location.reload()</script>", timeouts=replace(IMPATIENT))
    # Whether a read falls between two reloads is chance, so the next one is left unanswered.
    asked, released = threading.Event(), threading.Event()
    site.add("/", lambda: str((asked.set(), released.wait(60))))
    for _ in range(600):
        if not asked.is_set():
            driver.page.wait_for_timeout(50)
    assert driver.observe().error_class == "page_loading"
    set_timeouts(driver, Timeouts())
    assert driver.navigate(url=site.add("/calm", "Calm")).ok
    released.set()


def test_a_navigation_that_is_never_answered(visit, site):
    site.add("/hang", delay=60)
    driver = visit("<form action=/hang method=post><button>Send</button></form>")
    driver.page.once("request", lambda _: set_timeouts(driver, IMPATIENT))
    result = driver.click("button")
    assert (result.error_class, result.effects.not_ready) == ("page_loading", True)
    set_timeouts(driver, Timeouts())
    assert driver.navigate(url="/").ok


def test_a_document_that_comes_late_still_settles(visit, site):
    def late():
        set_timeouts(driver, Timeouts())
        return "<body><script>setTimeout(() => document.body.append('Ready'), 150)</script>"

    site.add("/late", late, delay=1.1)
    driver = visit("<a href=/late>Go</a>")
    set_timeouts(driver, Timeouts(request=1.0))
    assert driver.click("a").facts["appeared"] == ["Ready"]


def test_a_frame_that_never_loads_leaves_the_page_usable(visit, site):
    site.add("/hang", delay=60)
    driver = visit("<iframe src=/hang></iframe><button>Go</button>", timeouts=Timeouts(request=0.3))
    assert driver.lines() == ['frame ""', 'button "Go"']


def test_a_page_that_replaces_built_ins(visit):
    driver = visit("<button>Go</button><script>function Map() {} var Set = 1, Range = 2</script>")
    assert driver.click(driver.ref("Go")).ok
    driver.page.evaluate("() => { String.prototype.trim = null }")
    assert driver.observe().error_class == "page_unreadable"


def test_fifty_thousand_elements(visit):
    row = "<div><span>Row {0}</span><label>Qty<input></label><button>Add</button></div>"
    driver = visit("".join(map(row.format, range(10_000))), timeouts=Timeouts().scaled(6))
    text = driver.observe().text
    assert len(text) < 40_000
    assert 'button "Add" within="Row 3"' in text
    assert "[cut: 19750 controls" in text
