"""A reviewer decides on several changes from the report of a heal that was refused."""

import re

import pytest
from playwright.sync_api import expect

from tests.report.reading import open_run, outlined, project_with

SUITE = """
import os
import pytest
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Route
from pytest_taskv3 import ScriptedModel, step

NEW = "NEW" in os.environ
AT = "position: absolute; top: 360px; width: 128px; height: 36px; left:"
HELP = f'<button style="{AT} 640px">Help</button>' if NEW else ""
TEAS = ["Assam", "Ceylon", "Keemun", "Matcha"]
PAGES = {
    "teas": f'''<h1>Teas</h1>{"".join(f"<p>{tea} {'€' if NEW else '$'}4" for tea in TEAS)}
        <p><button style="{AT} 320px">{"Sort by price" if NEW else "Sort by cost"}</button>{HELP}
        <p>Open daily<p>Shop v2.{int(NEW)}''',
    "stock": f'''<h1>Stock</h1><table width=90%><tr><td>Tins<td>7</table>
        <table width={20 if NEW else 90}%><tr><td>Orders<td>3</table><script>
        function countStock() {{ if ({int(NEW)}) null.count; }} countStock();</script>''',
    "checkout": f'''<h1>Checkout</h1><p>{"Nearly there" if NEW else "Last step"}</p>{HELP}
        <button onclick="pay()">Pay</button><a id=more hidden href=/teas>More tea</a><script>
        async function pay() {{
          if (!{int(NEW)}) more.hidden = !(await fetch("/paid", {{method: "POST"}})).ok;
        }}</script>''',
    "contact": f"<h1>Contact</h1>{HELP}<a href=/map>Map</a>",
    "map": "<h1>Map</h1><p>Mill Lane 4<p>Bus 12<p>No parking",
}

def respond(request):
    name = request.path_params["name"]
    if NEW and name == "map":
        return HTMLResponse("<!doctype html><title>Oops</title><h1>Server error</h1>", 500)
    return HTMLResponse("<!doctype html><meta charset=utf-8>" + PAGES.get(name, ""))

CLICKS = {"checkout": [("button", "Pay"), ("link", "More tea")], "contact": [("link", "Map")]}

@pytest.mark.parametrize("start", ["checkout", "contact", "stock", "teas"])
def test_shop(taskv3, taskv3_serve, start):
    url = taskv3_serve(Starlette(routes=[Route("/{name}", respond, methods=["GET", "POST"])])).url
    turns = [turn for on in CLICKS.get(start, ()) for turn in (step.observe(), step.click(*on))]
    model = ScriptedModel([*turns, step.observe(), step.finish("completed", "Done")])
    taskv3.run(f"Visit {start}", url=f"{url}/{start}", model=model)
"""


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    run = project_with(SUITE, tmp_path_factory.mktemp("teashop"))
    assert "4 passed" in run("--taskv3-record", "--taskv3-report=green.html")
    run.terminal = run("--taskv3-heal", "--taskv3-report=red.html", NEW="1")
    assert "4 failed" in run.terminal, run.terminal
    return run


@pytest.fixture
def report(shop, viewer):
    viewer.goto((shop.folder / "red.html").as_uri())
    return viewer


def card(report, line):
    return report.get_by_role("article").filter(has=report.locator(".lines", has_text=line))


def test_each_cause_is_one_card_with_its_page_as_it_was(report, shop):
    listed = re.findall(r"(?m)^  (\w{8}) ", shop.terminal.partition("taskv3: 8 changes in 3")[2])
    assert len(listed) == 8, shop.terminal
    expect(report.get_by_role("article").locator(".id")).to_have_text(listed)
    failed = report.get_by_role("article").first
    expect(failed).to_contain_text("GET /map → 500")
    expect(failed.get_by_role("row").nth(2).get_by_role("cell")).to_have_text(
        ['heading "Map"', 'heading "Server error"']
    )
    expect(failed.locator("input, .command")).to_have_count(0)
    expect(card(report, "TypeError")).to_contain_text("It comes from countStock in /stock:")
    expect(card(report, "squeezed")).to_contain_text(re.compile(r'table "Orders" from \d\d% to'))
    restyled = card(report, "width: 20%")
    expect(restyled.locator("figcaption")).to_have_text(["Recorded", "Now"])
    widths = [outlined(one, ".changed-line")[2] for one in restyled.locator("figure").all()]
    assert widths == pytest.approx([0.89, 0.2], abs=0.02)
    expect(card(report, "Shop v2.1")).to_contain_text("taskv3 ignore")
    prices = card(report, "Assam")
    expect(prices.locator(".lines")).to_have_count(3)
    prices.get_by_role("button", name="1 more").press("Enter")
    expect(prices.locator(".lines:focus")).to_contain_text("Matcha")
    renamed = card(report, "Sort by price")
    expect(renamed.get_by_role("row").nth(3).get_by_role("cell")).to_have_text(
        ['button "Sort by cost"', 'button "Sort by price"']
    )
    expect(renamed.get_by_role("table")).to_contain_text('text "Open daily"')
    expect(renamed.locator("td.gone, td.added")).to_have_count(2)
    for one, left in ((renamed, 0.25), (card(report, "Help"), 0.5)):
        assert outlined(one, ".changed-line") == pytest.approx((left, 0.5, 0.1, 0.05), abs=0.01)
    expect(report.get_by_label("What the colours mean")).to_contain_text("only its id accepts it")


def test_a_filter_shows_the_tests_own_page_and_all_that_accepting_touches(report):
    for name in ("teas", "contact"):
        report.get_by_role("searchbox").fill(f"test_shop[{name}]")
        expect(report.locator("#runs").get_by_role("link")).to_have_count(1)
        added = card(report, "Help")
        expect(added.locator(".tags")).to_contain_text(f"on /{name}")
        expect(added.locator("figcaption")).to_contain_text(name)
        expect(added.locator(".tests")).to_have_text(
            [re.compile("In 2 tests.*contact.*teas"), re.compile("Broken.*checkout")]
        )


def test_ticked_changes_give_one_command(report):
    cards = [card(report, line) for line in ("Assam", "Help")]
    for one in cards:
        one.get_by_role("checkbox").press("Space")
    ids = [one.locator(".id").inner_text() for one in cards]
    bar = report.get_by_role("complementary")
    expect(bar).to_contain_text("2 changes ticked, in 2 tests")
    open_run(report, "contact")
    expect(report.get_by_role("checkbox")).to_be_checked()
    bar.get_by_role("button", name="Copy").click()
    assert report.evaluate("navigator.clipboard.readText()") == f"taskv3 accept {' '.join(ids)}"
    bar.get_by_role("button", name="Untick all").click()
    expect(bar).to_be_hidden()
    expect(report.get_by_role("checkbox")).not_to_be_checked()


def test_a_lost_request_and_healings_reasons_are_in_plain_sight(report):
    broken = report.get_by_role("region", name="1 broken test")
    expect(broken.locator(".change").first).to_contain_text("gonePOST /paid → 200")
    expect(broken).to_contain_text("the recorded steps no longer fit")
    prices = card(report, "Assam").locator(".id").inner_text()
    refusal = f"the text change {prices} is more than a move or a new control"
    expect(report.get_by_text(refusal)).to_be_visible()
    open_run(report, "stock")
    expect(report.locator("main > p", has_text="needs to be accepted by its id")).to_be_visible()
    open_run(report, "checkout")
    expect(report.locator("main > .box .change").first).to_contain_text("POST /paid")


def test_the_keyboard_and_back_return_to_the_same_place(report):
    for key in ("Tab", "Enter"):
        report.keyboard.press(key)
    expect(report.get_by_role("main")).to_be_focused()
    report.keyboard.press("j")
    expect(report.locator(".test")).to_contain_text("checkout")
    report.go_back()
    expect(report.get_by_role("article")).to_have_count(8)
    report.keyboard.press("/")
    report.keyboard.type("test_shop[teas]\n")
    expect(report.get_by_role("main")).to_be_focused()
    link = card(report, "Help").get_by_role("link", name="checkout")
    link.press("Enter")
    expect(report.locator(".test")).to_contain_text("checkout")
    expect(report.get_by_role("main")).to_be_focused()
    report.locator(".shot").first.press("Enter")
    expect(report.get_by_role("dialog")).to_be_visible()
    report.go_back()
    expect(report.get_by_role("dialog")).to_be_hidden()
    expect(report.get_by_role("searchbox")).to_have_value("test_shop[teas]")
    expect(link).to_be_focused()
    expect(link).to_be_in_viewport()


def test_on_a_phone_pictures_fill_the_width_and_enlarge_to_their_size(report):
    report.set_viewport_size({"width": 375, "height": 800})
    added = card(report, "Help")
    assert added.locator("img").bounding_box()["width"] > 310
    added.get_by_role("checkbox").check()
    expect(report.get_by_role("complementary")).to_be_in_viewport()
    assert report.evaluate("document.documentElement.scrollWidth") == 375
    added.locator(".shot").click()
    assert report.locator("dialog img").bounding_box()["width"] == 1024
    expect(report.locator("dialog .changed-line")).to_be_in_viewport()


def test_the_chosen_theme_holds_for_the_next_report(chromium, shop, taskv3_serve):
    """Served, since Chromium now and then finds a `file:` page's storage empty as it loads."""
    url = taskv3_serve(shop.folder).url
    with chromium.new_page() as page:
        page.goto(f"{url}/red.html")
        page.get_by_role("button", name="Switch theme").click()
        page.goto(f"{url}/green.html")
        expect(page.locator("body")).to_have_css("background-color", "rgb(16, 19, 24)")


def test_a_green_report_has_its_runs_and_its_own_title(report, shop):
    expect(report).to_have_title(re.compile(rf"4 failed · {shop.folder.name} · 20\d\d-\d\d-\d\d"))
    report.goto((shop.folder / "green.html").as_uri())
    expect(report).to_have_title(re.compile("^4 passed"))
    expect(report.locator("header time")).to_contain_text(re.compile(r"20\d\d-\d\d-\d\d"))
    runs = report.get_by_role("region", name="Nothing failed").get_by_role("link")
    expect(runs.locator("img")).to_have_count(4)
    runs.last.click()
    expect(report.locator(".test")).to_contain_text("teas")
