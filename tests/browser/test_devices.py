"""Phones, Macs, sites behind a login, and what only observation format 3 reads."""

import base64
import platform

import pytest

from pytest_taskv3.browser.tools.keys import portable
from pytest_taskv3.loop.conversation import ToolCall
from tests.browser.conftest import Driver

ICONS = """<style>i, svg { display: inline-block; width: 12px; height: 12px }
b { font-family: "Material Icons" }</style>
<button><i class="fa fa-plus"></i></button>
<button><i class="fa-solid fa-fw fa-2x fa-arrow-left"></i></button>
<button><svg class="lucide lucide-trash-2 mx-auto"></svg></button>
<button><i class="icon-print"></i></button>
<button class="btn btn-danger"></button>
<button class="btn btn-danger fa fa-ban"></button>
<style>.fa-ban::before { content: "\\f05e" }</style>
<button><i class="fa-solid fa-rotate-90 fa-shield"></i></button>
<button><svg class="bi"><use href="#shopping-cart" /></svg></button>
<p><b>check_circle</b> Paid</p><b tabindex=0>help</b>"""
BOX = """<g transform="translate({},40)"><rect width=100 height=30 fill=tan style="cursor:move"/>
<text x=30 y=20>{}</text><rect class=port x=95 y=10 width=10 height=10 style="cursor:crosshair"
onmouseup="wires.innerHTML = '<path d=M120,55H340 stroke=red />'"/></g>"""
DIAGRAM = f"""<svg width=600 height=200>
<rect width=600 height=200 fill=white style="cursor:crosshair" onmousedown=";"/><g id=wires />
{BOX.format(20, "Price")}{BOX.format(240, "Total")}</svg>"""
TAGS = """<label>Tag <input id=key role=combobox aria-expanded=false></label><p id=out></p>
<div id=pop hidden style="position:absolute;background:white"></div><script>
key.onclick = key.oninput = () => {
  pop.hidden = false;
  pop.innerHTML = key.value ? `<div role=option>Create "${key.value}"</div>` : "No results";
};
pop.onclick = () => { out.textContent = "Made " + key.value; pop.hidden = true };
</script>"""
PHONE = """<!doctype html><button id=buy>Buy</button><button id=stuck>Stuck</button><script>
buy.onclick = stuck.onclick = (event) => (document.title += ` ${event.pointerType}`);
stuck.addEventListener("touchstart", (event) => event.preventDefault());
</script>"""


def test_an_icon_is_named_by_what_it_draws(visit):
    assert visit(ICONS).lines() == [
        'button "plus"',
        'button "arrow left"',
        'button "trash"',
        'button "print"',
        'button "btn btn-danger"',
        'button "ban"',
        'button "shield"',
        'button "shopping cart"',
        'img "check_circle"',
        'text "Paid"',
        'clickable "help"',
    ]
    old = visit(ICONS, observation_format=2).lines()
    assert {'button "fa fa-plus"', 'text "check_circle Paid"', 'clickable "help"'} < set(old)


@pytest.mark.parametrize("cursor", ["crosshair", "move"])
def test_a_wire_is_drawn_between_the_ports_of_a_diagram(visit, cursor):
    diagram = DIAGRAM.replace('10 style="cursor:crosshair"', "10")
    driver = visit(f"<style>g {{ cursor: move }} .port {{ cursor: {cursor} }}</style>{diagram}")
    start, end = (driver.ref("port", within=box) for box in ("Price", "Total"))
    assert driver.drag(start, target=end).ok
    assert driver.page.locator("#wires path").count() == 1
    assert "port" not in str(visit(DIAGRAM, observation_format=2).lines())


def test_a_row_that_offers_to_create_the_value_is_reported_and_can_be_picked(visit):
    driver = visit(TAGS)
    refused = driver.select_combobox("#key", value="stage")
    assert refused.facts["rows"] == ['Create "stage"'] and "`search`" in refused.text
    picked = driver.select_combobox("#key", value='Create "stage"', search="stage")
    assert picked.ok, picked.text
    assert driver.page.inner_text("#out") == "Made stage"


def test_an_offer_to_create_may_stand_beside_the_options_with_no_role(visit):
    rows = "`<div style='cursor: pointer'>Add ${key.value}…</div><div role=option>Dark red</div>`"
    tags = TAGS.replace('`<div role=option>Create "${key.value}"</div>`', rows)
    driver = visit(tags.replace("role=combobox", "role=combobox aria-controls=pop"))
    assert "Add red…" in driver.select_combobox("#key", value="red").facts["rows"]
    picked = driver.select_combobox("#key", value="Add red…", search="red")
    assert picked.ok, picked.text
    assert driver.page.inner_text("#out") == "Made red"


@pytest.mark.parametrize(("version", "heard"), [(3, "touch touch"), (2, "mouse mouse mouse")])
def test_a_click_on_a_phone_is_a_tap(chromium, site, version, heard):
    with chromium.new_context(has_touch=True, is_mobile=True) as context:
        driver = Driver(context.new_page(), site.add("/", PHONE), observation_format=version)
        for button in ("#stuck", "#buy", "#buy"):
            assert driver.click(button).ok
        assert driver.page.title() == heard


def test_a_login_in_the_start_url_goes_to_its_own_origin_only(visit, taskv3_serve):
    logins = {}

    def locked(environ, start_response):
        if login := environ.get("HTTP_AUTHORIZATION"):
            logins[environ["PATH_INFO"]] = base64.b64decode(login.split()[1])
        status = "200 OK" if login else "401 Unauthorized"
        start_response(status, [("Content-Type", "text/html"), ("WWW-Authenticate", "Basic")])
        return [b"<script>fetch('/stock')</script>"]

    own, other = taskv3_serve(locked).url, taskv3_serve(locked).url
    driver = visit(url=own.replace("//", "//ada:p%40ss@"))
    driver.page.evaluate(
        "(url) => fetch(url, {mode: 'no-cors', credentials: 'include'})", other + "/x"
    )
    assert driver.page.url == own + "/"
    assert logins["/"] == logins["/stock"] == b"ada:p@ss" and "/x" not in logins


@pytest.mark.parametrize(("system", "stored"), [("Darwin", "ControlOrMeta"), ("Linux", "meta")])
def test_a_macs_chord_is_recorded_for_every_system(monkeypatch, system, stored):
    monkeypatch.setattr(platform, "system", lambda: system)
    assert portable(ToolCall("press_key", {"key": "meta+a"})).args == {"key": f"{stored}+a"}
    assert portable(ToolCall("click", {"modifiers": ["meta"]})).args == {"modifiers": [stored]}
    assert portable(ToolCall("type", {"text": "meta"})).args == {"text": "meta"}
