"""One page is recorded, and then changed in place. A change is a style sheet or a script."""
# ruff: noqa: E501

import io
from dataclasses import replace
from pathlib import Path
from urllib.parse import urljoin

import pytest
from PIL import Image

from pytest_taskv3.browser.site import BrowserSite
from pytest_taskv3.browser.styles import StyleReader
from pytest_taskv3.checks.style import patch_in
from pytest_taskv3.noise.rules import Rules
from pytest_taskv3.page.state import Checkpoint
from pytest_taskv3.page.styles import patched
from pytest_taskv3.replay.listing import listed
from pytest_taskv3.replay.settings import ReplaySettings
from pytest_taskv3.replay.styles import StyleJudge, styles_to_keep
from pytest_taskv3.support.runtime import drive

ROWS = "".join(
    f"<li><span>{name}</span> <a href=#{name}>Open</a>" for name in ("Nut", "Bolt", "Cog")
)
PAGE = f"""<!doctype html><style>:root {{ --brand: #2563eb }} body {{ font: 16px/1.4 sans-serif; color: #222 }}
#bar {{ display: flex; gap: 4px }} button {{ background: var(--brand); color: #fff; border: 0; padding: .5em; transition: all 60s }}
a {{ color: var(--brand) }} li:nth-child(odd) {{ background: #eee }} p {{ max-width: 60ch }}
#card {{ height: 90px; border: 1px solid }} #card:hover p {{ color: green }}
h1::before {{ content: "★"; color: gold; display: block }} #far {{ margin-top: 2000px }} #logo {{ background: url(/red.png); width: 30px; height: 30px }}
#spin {{ width: 9px; height: 9px; background: red; animation: turn 1s infinite }} @keyframes turn {{ to {{ rotate: 1turn }} }}</style>
<h1>Stock</h1><div id=bar><button><svg id=icon viewBox="0 0 9 9" width=18><path d="M0 0h4v9H0z"/></svg>Save</button><button>Undo</button></div>
<ul id=list>{ROWS}</ul><div id=gap style="height: 2em"></div><p id=hollow style="margin: 0; width: 9em"></p><div id=card><p>Ships on Monday</p></div><img id=photo src=/red.png width=40><div id=logo></div><div id=spin></div>
<svg width=200 height=40><path id=wire d="M0 0L200 40" stroke=black fill=none /><g><text y=9>A</text><text y=19>B</text><text y=29>C</text></g><g id=grid><path d="M0 5h200" stroke=grey /></g></svg><canvas id=pad width=200 height=60></canvas>
<div id=host></div><iframe id=inner src=/inner height=50></iframe><p class=advert>Buy now</p><div id=tip style="position: absolute">Tip</div><p id=far>The end</p>
<script>host.attachShadow({{mode: "open"}}).innerHTML = "<b>Shaded</b>"; tip.style.left = "300px";
draw = (y) => {{ const pen = pad.getContext("2d"); pen.reset(); pen.moveTo(0, y); pen.lineTo(200, y); pen.stroke() }}; draw(15);
wrap = (el, css = "") => {{ const box = document.createElement("div"); box.style = css; el.replaceWith(box); box.append(el) }}</script>"""

SEEN = {
    ":root { --brand: #dc2626 }": "The colour is now #dc2626.",
    "h1, li { color: #ccc; background: #ccc !important }": "The colour is now #cccccc.",
    "body { color: #777 }": "body { color: #777777 }",
    "body { font-size: 20px }": "body { font-size: 20px }",
    "#bar { flex-direction: column }": "div { flex-direction: column }",
    "#far { color: red }": "p { color: #ff0000 }",
    "h1::before { content: none }": "::before in h1 { element: gone }",
    "#icon { display: none }": "svg { ",
    "#logo { background: none }": "background-image: unset",
    "icon.remove()": "svg in button { element: gone }",
    "icon.firstChild.setAttribute('d', 'M0 0h9v2H0z')": "svg { picture: picture",
    "wire.setAttribute('d', '')": "path { picture: blank }",
    "wire.remove()": "path in svg { element: gone }",
    "gap.remove()": "div in body { element: gone }",
    "card.after(gap.cloneNode())": "div in body { element: there }",
    "photo.src = '/blue.png'": "img { picture: picture",
    "draw(45)": "canvas { picture: picture",
    "wrap(card, 'margin-left: 50px')": "div in body { element: there }",
    "wrap(card); card.style.borderRadius = '20px'": "div { border-radius: 20px }",
    "host.shadowRoot.firstChild.style.color = 'red'": "b { color: #ff0000 }",
    "inner.contentDocument.body.style.color = 'red'": "body { color: #ff0000 }",
}
UNSEEN = [
    "wrap(card); wrap(list); wrap(bar); wrap(bar)",
    "#card { position: relative; z-index: 3 } a { color: hsl(221.2 83.2% 53.3%) }",
    "#bar { gap: 0 } #bar button + button { margin-left: 4px }",
    "#logo { background-image: url(/moved.png) }",
    "photo.src = '/moved.png'",
    "list.prepend(list.lastChild)",
    "list.firstChild.remove()",
    "grid.remove()",
    "hollow.remove()",
    "card.after(hollow.cloneNode())",
    "tip.style.left = '340px'",
    ".advert { color: red }",
    # Another font has other letters, and so another `ch`.
    "* { font-size-adjust: ch-width 0.45 }",
]


def png(colour, size=8):
    out = io.BytesIO()
    Image.new("RGB", (size, size), colour).save(out, "PNG")
    return out.getvalue()


class Shop:
    def __init__(self, driver):
        self.page, self._site = driver.page, BrowserSite(driver.session, ["style"])
        checkpoint = Checkpoint(drive(self._site.read()).page)
        self.recorded = replace(checkpoint, styles=drive(styles_to_keep(self._site, checkpoint)))

    def changes_after(self, change):
        self.page.reload()
        is_script = "=" in change or not change.endswith("}")
        self.page.evaluate(f"() => {{ {change} }}") if is_script else self.page.add_style_tag(
            content=change
        )
        return self.changes()

    def changes(self, recorded=None):
        drive(self._site.read())
        self.judge = StyleJudge(self._site, Rules.of(), ReplaySettings())
        self.judge.begin(recorded or self.recorded)
        return [edit.change for edit in drive(self.judge.edits())]


@pytest.fixture
def shop(visit, site):
    for path, colour in (("/red.png", "red"), ("/moved.png", "#fe0101"), ("/blue.png", "blue")):
        site.add(path, png(colour), headers={"Content-Type": "image/png"})
    site.add("/inner", "<!doctype html>Framed")
    return lambda **settings: Shop(visit(PAGE, ignore=[".advert"], **settings))


def test_what_a_person_sees_is_one_change_and_accepting_it_leaves_none(shop):
    page, wrong = shop(), {}
    for change, expected in SEEN.items():
        found = page.changes_after(change)
        told = [one.edit or one.changes[0].after for one in listed(("", c) for c in found)]
        accepted = patched(page.recorded.styles, *map(patch_in, found))
        if (
            len(told) != 1
            or expected not in told[0]
            or page.changes(replace(page.recorded, styles=accepted))
        ):
            wrong[change] = told
    assert wrong == {}


def test_what_nobody_sees_is_no_change(shop):
    page = shop()
    found = {change: [c.after for c in page.changes_after(change)] for change in UNSEEN}
    page.changes_after("0")
    page.page.hover("#card")
    assert page.page.evaluate("getComputedStyle(card.firstChild).color") == "rgb(0, 128, 0)"
    found["pointer"] = page.changes()
    assert found == {change: [] for change in found}


TALL = "<div style='height: 900px'></div>"
ICON = "<svg width=24 viewBox='0 0 24 24' fill=none stroke=black>%s</svg>"
PAIRS = {
    "<style>%s</style><button autofocus>Save</button>": (":focus { outline: 3px solid red }", ""),
    "<nav style='top: 0; %s'>Menu</nav>" + TALL: ("position: sticky", ""),
    "<body style='%s'>" + TALL + "More": ("", "overflow: hidden"),
    "<div style='height: 99px; overflow: auto'><div style='height: 300px'></div><p style='%s'>Late</p></div>": ("color: red", ""),
    f"<style>%s</style>{TALL}<p>One</p>{TALL}<div style='background: red'><p>Two</p></div>": ("p { background: #fff }", ""),
    "<style>%s</style><ul><li>Fast</ul>": ("::marker { color: red }", ""),
    "<style>%s</style><p>Cart</p>": ("p::before { content: counter(step) }", ""),
    "<style>p::before { content: '%s'; font-family: Icons }</style><p>Bin</p>": ("delete", "add"),
    "<style>p::before { content: ''; position: absolute; left: %spx; padding: 9px; background: red }</style><p>On</p>": (24, 2),
    "<style>%s</style><input type=file>": ("::file-selector-button { background: blue }", ""),
    "<div style='display: grid; %s'><p>One</p><p>Two</p></div>": ("grid-auto-rows: 99px", ""),
    "<table><tr><td>Mug<td>Two<tr><td %s>Total</table>": ("colspan=2", ""),
    ICON % "<polyline points='%s'/>": ("20 6 9 17 4 12", "6 9 12 15 18 9"),
    ICON % "<circle cx=12 cy=12 r=10 /><path d='%s'/>": ("M8 10h8", "M8 14h8"),
    ICON % "<use href='/icons.svg#%s'/>": ("tick", "cross"),
    "<svg width=140 viewBox='0 0 140 40'><path d='%s'/></svg>": ("M0 0h140v40H0z", "M0 0L30 40H0z"),
    "<img src='/%s.png'>": (8, 99),
    "<textarea aria-label=Note rows=%s></textarea>": (9, 1),
    "<textarea aria-label=Note rows=%s>Fragile</textarea>": (9, 1),
    "<style>h1::after { content: ''; display: block; width: %s; height: 4px; background: red }</style><h1>Shop</h1>": ("80px", "20em"),
    "<div style='padding: 9px'><div>Save</div>%s<div>Upload</div><p></p></div>": ("<p></p>", ""),
}  # fmt: skip
UNSEEN_PAIRS = {
    "<textarea id=note aria-label=Note>Fragile</textarea><script>note.rows = %s</script>": (3, 4),
    "<textarea aria-label=Note rows=%s style='height: 5em'></textarea>": (9, 1),
    "<nav style='top: 0; %s'>Menu</nav>": ("position: sticky", ""),
    "<body style='%s'>Short": ("", "overflow: hidden"),
    "<style>%s</style>" + f"{TALL}<p>Row</p>" * 9: ("p { position: relative }", ""),
}


def test_pages_that_differ_in_one_respect(visit, site):
    for size in (8, 99):
        site.add(f"/{size}.png", png("red", size), headers={"Content-Type": "image/png"})
    driver, seen = visit(""), []
    for html, values in (PAIRS | UNSEEN_PAIRS).items():
        site.add("/pair", f"<!doctype html>{html % values[0]}")
        driver.page.goto(urljoin(driver.page.url, "/pair"))
        page = Shop(driver)
        site.add("/pair", f"<!doctype html>{html % values[1]}")
        seen += [html] * bool(page.changes_after("0 == 0"))
        page.recorded = Shop(driver).recorded
        assert page.changes_after("0 == 0") == [], html
    assert seen == [*PAIRS]


def test_a_screenshot_that_lags_behind_a_scroll_hides_no_change(visit, monkeypatch):
    """A busy Chromium gives such a screenshot about every third time."""
    box = "<div id=box style='height: 99px; overflow: auto'><p style='margin-top: 300px'>Late</div>"
    page, take, taken = Shop(visit(box)), StyleReader._screenshot, []

    async def lagging(reader):
        taken.append((await reader._browser.page.evaluate("box.scrollTop"), await take(reader)))
        has_scrolled = len(taken) > 1 and taken[-2][0] != taken[-1][0]
        return taken[-2 if has_scrolled else -1][1]

    monkeypatch.setattr(StyleReader, "_screenshot", lagging)
    assert len(page.changes_after("p { color: red }")) == 1


def test_styles_hold_no_generated_words(visit):
    css = "li::marker, li::after { content: counter(list-item) attr(title) }"
    styles = str(
        Shop(visit(f"<style>{css}</style><ol><li title=hunter22>Key</ol>")).recorded.styles
    )
    assert styles.count("counter(list-item)") == 2 and "hunter" not in styles


def test_a_sign_that_moves_from_a_text_into_css_is_no_change(visit):
    page = Shop(visit("<style>.off::before { content: '-' }</style><a id=price href=#>-5 EUR</a>"))
    assert page.changes_after("price.className = 'off'; price.textContent = '5 EUR'") == []


@pytest.mark.parametrize(
    "html",
    [
        "<button id=menu class=on aria-label=Account>Ada</button>",
        "<button id=menu class=on>Ada</button><label for=menu>Account</label>",
        "<button>Account <span id=menu class=on aria-hidden=true>Ada</span></button>",
        "<p id=menu class=on><span hidden>Ada</span></p>",
    ],
)
def test_a_lost_sign_is_a_change_where_no_line_holds_it(visit, html):
    page = Shop(visit(f"<style>.on::after {{ content: '▾' }}</style>{html}"))
    assert not any("▾" in line.name for line in page.recorded.page.elements)
    tag = page.page.evaluate("menu.localName")
    (change,) = page.changes_after("menu.className = ''")
    assert change.after == f"style: ::after in {tag} {{ element: gone }}"


def test_one_that_takes_on_its_neighbours_style_has_not_moved(visit):
    page = Shop(
        visit("<style>.up { color: red }</style><p><i class=up>1</i> <i>2</i> <i class=up>3</i>")
    )
    (change,) = page.changes_after(".up { color: inherit }")
    assert (change.after, change.note) == ("style: i { color: #000000 }", "2 × i.")


def test_a_hover_style_counts_only_where_the_pointer_was_moved_to(visit):
    driver = visit(
        "<button id=b>Save</button><p id=cover style='position: fixed; inset: 0; margin: 0'>"
    )
    page = driver.page

    def changes_by_tint():
        page.wait_for_function("b.matches(':hover')")
        recorded = Shop(driver)
        page.evaluate("b.style.color = b.style.color == 'red' ? 'blue' : 'red'")
        return len(recorded.changes())

    page.mouse.move(20, 22)
    page.evaluate("cover.remove()")
    assert changes_by_tint() == 0
    page.hover("#b")
    assert changes_by_tint() == 1


def test_the_first_picture_is_the_page_as_it_was_and_the_page_is_left_as_it_is(shop):
    page = shop(screenshots=True)
    (change,) = page.changes_after("#far { background: red }")
    before, now = page.judge.pictures[change.id]
    ((_, (x, y, width, height)),) = now.changed
    for shot, is_red in ((before, False), (now, True)):
        image = Image.open(io.BytesIO(shot.jpeg))
        middle = ((x + width * 0.9) * image.width / 100, (y + height / 2) * image.height / 100)
        assert (image.getpixel(middle)[1] < 50) == is_red
    assert before.changed == now.changed
    left = "[scrollY, document.adoptedStyleSheets.length, spin.getAnimations().length]"
    assert page.page.evaluate(left) == [0, 0, 1]


def test_a_web_font_that_does_not_load_is_a_change(visit, site):
    font = next(Path("/usr/share/fonts").rglob("*.ttf"), None) or pytest.skip("needs a font file")
    site.add("/brand.ttf", font.read_bytes())
    page = Shop(
        visit(
            "<style>@font-face { font-family: Brand; src: url(/brand.ttf) }</style><p style='font-family: Brand'>Kiln"
        )
    )
    site.add("/brand.ttf", "<!doctype html>")
    assert [change.after for change in page.changes_after("0")] == ["style: p { web-font: none }"]


def test_an_animation_is_read_at_its_end_and_still_ends_by_itself(visit):
    page = visit("""<style>p { transition: color 60s } @keyframes in { to { margin-left: 9px } }</style>
        <p id=a>Tinted</p><p id=b>Moved</p><p id=c>Shaken</p><script>events = [];
        for (const type of ["transitionend", "transitioncancel", "animationend", "animationcancel"])
          addEventListener(type, ({target}) => events.push(`${target.id} ${type}`))</script>""")
    page.page.evaluate(
        "a.style.color = 'red'; b.style.animation = 'in 60s forwards'; c.style.animation = 'in 60s'"
    )
    live = drive(BrowserSite(page.session, ["style"]).styles("quick"))
    assert [one.style for one in live[-3:]] == [
        "p color: #ff0000; display: block; margin: 16px 0px",
        "p display: block; margin: 16px 0px 16px 9px",
        "p display: block; margin: 16px 0px",
    ]
    page.page.evaluate(
        "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    assert page.page.evaluate("events") == []
    page.page.evaluate("document.getAnimations().forEach((one) => one.finish())")
    page.page.wait_for_function("events.length >= 3")
    assert sorted(page.page.evaluate("events")) == [
        "a transitionend",
        "b animationend",
        "c animationend",
    ]


def test_a_quick_reading_of_a_large_page_is_what_a_whole_one_would_be(visit):
    css = ".on b, :checked + label, li:last-child b, form:has(:checked), :focus { color: red }"
    driver = visit(
        f"<style>{css}</style><form><input id=box type=checkbox><label>Gift</label></form>"
        f"<ul id=list>{'<li><b>Row</b>' * 50}</ul><a id=link href=#>Top</a>"
    )
    site = BrowserSite(driver.session, ["style"])
    last = [one.style for one in drive(site.styles("quick"))]
    for change in (
        "box.checked = true",
        "list.firstChild.className = 'on'",
        "list.lastChild.remove()",
        "link.focus()",
        "document.styleSheets[0].insertRule('b { opacity: 0.5 }')",
    ):
        driver.page.evaluate(f"() => {{ {change} }}")
        quick, whole = (
            [one.style for one in drive(site.styles(how))] for how in ("quick", "thorough")
        )
        assert last != quick == whole, change
        last = quick
