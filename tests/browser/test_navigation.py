import socket

import pytest

from pytest_taskv3.browser.downloads import safe_name
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.runtime import drive


def test_navigate_reports_status_and_effects(visit, site):
    site.add("/a", "<h1>A</h1>")
    site.add("/gone", status=410)
    driver = visit("Start")
    assert driver.status == 200
    first = driver.navigate(url="/a")
    assert first.facts == {"url": f"{site.url}/a", "status": 200, "appeared": ["A"]}
    assert (first.effects.navigated, first.effects.revisit) == (True, False)
    assert driver.navigate(url="/a").effects.same_url
    assert driver.navigate(url=site.url).effects.revisit
    assert driver.navigate(url="/missing").effects.dead_end == 404
    assert driver.navigate(url="/gone").effects.dead_end == 410
    assert driver.navigate(url="/a").facts["status"] == 200
    assert driver.navigate(url=site.add("/empty", status=204)).facts["stayed"]


def test_a_second_start_is_not_told_old_news(visit, site):
    driver = visit("<a href=/missing onclick='alert(1); nothing()'>Go</a>")
    assert {"dialogs", "page_errors", "failed_requests"} <= set(driver.click("a").facts)
    drive(driver.session.open(site.url))
    assert list(driver.observe().facts) == ["page"]


def test_a_link_to_a_dead_end(visit):
    effects = visit("<a href=/missing>Go</a>").click("a").effects
    assert (effects.url_moved, effects.dead_end, effects.navigated) == (True, 404, False)


def test_navigate_stays_on_the_allowed_origins(visit, site):
    driver = visit("Start")
    other = site.other_origin.removeprefix("http://")
    own = site.url.removeprefix("http://")
    for url in (
        f"http://{other}/x",
        f"//{other}/x",
        f"http://{own}@{other}/x",
        f"http://{other}\\@{own}/x",
        f"/\\{other}/x",
        "file:///x",
        "javascript:1",
        "http://[",
    ):
        result = driver.navigate(url=url)
        assert result.error_class == "origin_not_allowed" or driver.page.url.startswith(site.url)
    assert driver.navigate(url=f"http://{other}/x").status == "refused"
    assert visit("", allowed_origins=[site.other_origin]).navigate(url=site.other_origin).ok


def test_a_site_that_is_down(visit):
    with socket.socket() as unserved:
        unserved.bind(("127.0.0.1", 0))
        with pytest.raises(Taskv3Error, match=r"could not be reached\. Check the URL"):
            visit(url=f"http://127.0.0.1:{unserved.getsockname()[1]}/")


def test_a_new_tab_is_followed_until_it_closes(visit, site):
    site.add("/help", "<h1>Help</h1><button onclick='window.close()'>Close</button>", delay=0.1)
    driver = visit(
        "<a href=/help target=_blank>Link</a><button onclick=\"window.open('/help')\">Script"
    )
    for name in ("Link", "Script"):
        opened = driver.click(driver.ref(name))
        assert (opened.facts["tab_opened"], opened.facts["url"]) == (True, f"{site.url}/help")
        assert driver.session.users_page.url == f"{site.url}/help"
        assert driver.switch_tab(index=0).facts["url"] == f"{site.url}/"
        assert driver.switch_tab(index=2).error_class == "no_such_tab"
        driver.switch_tab(index=1)
        closed = driver.click(driver.ref("Close"))
        assert (closed.status, closed.facts["tab_closed"], closed.facts["tab"]) == ("ok", True, 0)


def in_popup(visit, site, html):
    site.add("/popup", html)
    driver = visit("<button onclick=\"window.open('/popup', 'add', 'width=800')\">Open</button>")
    return driver, driver.click("button")


def test_a_popup_is_let_finish_loading(visit, site):
    html = "<script>setTimeout(() => document.body.append('Ready'), 600)</script><p>Wait</p>"
    _, opened = in_popup(visit, site, html)
    assert "Ready" in opened.facts["appeared"]


def test_a_form_in_a_popup_is_known_to_be_on_its_way(visit, site, monkeypatch):
    """This one leads nowhere, so only the `submit` event can tell of it."""
    driver, _ = in_popup(visit, site, "<form action='javascript:void 0'><button>Save</button>")
    reader, announced = driver.session.reader, set()
    wait = reader._await_pending_events

    async def noting():
        announced.update(reader._pending_events)
        await wait()

    monkeypatch.setattr(reader, "_await_pending_events", noting)
    driver.click("button")
    assert announced == {"navigation"}


def test_dialogs_are_accepted_unless_the_test_answers(visit, tab):
    driver = visit("<button onclick=\"this.after(String(confirm('Sure?')))\">Delete</button>")
    facts = driver.click("button").facts
    assert facts["dialogs"] == [{"type": "confirm", "message": "Sure?"}]
    assert facts["appeared"] == ["true"]
    tab.on("dialog", lambda dialog: dialog.dismiss())
    facts = driver.click("button").facts
    assert (facts["dialogs"][0]["answered_by"], facts["appeared"]) == ("test", ["falsetrue"])
    drive(driver.session.detach())
    tab.click("button")
    assert tab.inner_text("body").endswith("falsefalsetrue")


def test_downloads(visit, site, tmp_path):
    attachment = {"Content-Disposition": 'attachment; filename="a.csv"'}
    site.add("/report", "1,2", headers=attachment, delay=0.05)
    driver = visit(
        """<a href=/report>Served</a><a href=/report target=_blank>In a tab</a>
        <button onclick="const a = document.createElement('a'); a.download = 'b.txt';
          a.href = window.URL.createObjectURL(new Blob(['hi'])); a.click()">Made</button>"""
    )
    results = [driver.click(driver.ref(name)) for name in ("Served", "Made", "In a tab")]
    results.append(driver.navigate(url="/report"))
    assert [(result.facts.get("download"), result.effects.download) for result in results] == [
        ("a.csv", "new"),
        ("b.txt", "new"),
        ("a.csv", "repeat"),
        ("a.csv", "repeat"),
    ]
    assert [result.facts for result in results if "tab" in result.facts] == []
    files = driver.session.downloads.paths
    assert [file.read_bytes() for file in files] == [b"1,2", b"hi", b"1,2", b"1,2"]
    assert all(file.is_relative_to(tmp_path / "downloads") for file in files)


@pytest.mark.parametrize(
    ("suggested", "name"),
    [("../../a.txt", "a.txt"), ("..\\b", "b"), ("..", "download"), ("NUL.txt", "_NUL.txt")],
)
def test_a_download_name_stays_in_its_folder(suggested, name):
    assert safe_name(suggested) == name
