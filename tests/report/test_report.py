"""One run of a small suite, and its report opened in a real browser."""

import base64
import io
from types import SimpleNamespace

import pytest
from markdown_it import MarkdownIt
from PIL import Image
from playwright.sync_api import expect

from pytest_taskv3.guards import GuardSettings, default_guards
from pytest_taskv3.report.html.guards import NOTICED, sentence
from pytest_taskv3.report.html.images import fitted
from tests.report.reading import open_run, outlined, project_with
from tests.report.teashop import SECRET

SUITE = """
import html
import os
import pytest
from conftest import HOSTILE, SECRET
from pytest_taskv3 import ScriptedModel, step

IS_SECOND_RUN = "SECOND" in os.environ
LOGIN = '''<body style="background: white; color: #f00; font: 40px sans-serif">
<input aria-label=Token style="color: #f00; font: inherit" oninput="out.textContent = value">
<p id=out></p>'''

def test_drifts(brew):
    brew(header="hostile" if IS_SECOND_RUN else "", cassette="drifts")

def test_hesitates(brew):
    brew("Brew, but hesitate", header="added" if IS_SECOND_RUN else "")

@pytest.mark.parametrize("name", ["a|`b`<i>"])
def test_hostile(brew, name):
    outcome = brew(HOSTILE, heading=html.escape(HOSTILE))
    assert not IS_SECOND_RUN, HOSTILE.replace(chr(27), "")

def test_secret(taskv3, serve_page):
    typing = [step.type("textbox", "Token", "placeholder_token"), step.observe()]
    model = ScriptedModel([step.observe(), typing, step.finish("completed", "In")])
    taskv3.run(f"Enter {SECRET}", url=serve_page(LOGIN), secrets={"token": SECRET}, model=model)
    assert not IS_SECOND_RUN, f"leaked {SECRET}"
"""


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    run = project_with(SUITE, tmp_path_factory.mktemp("project"))
    assert "4 passed" in run("--taskv3-record")
    files = ["--taskv3-report=r.html", "--taskv3-summary=s.md", "--taskv3-json=j.json"]
    terminal = run("--taskv3", *files, "--junitxml=j.xml", SECOND="1")
    assert "4 failed" in terminal
    assert "1 passed" in run("--taskv3-heal", "-k=hesitates", "--taskv3-report=h.html", SECOND="1")
    return SimpleNamespace(folder=run.folder, terminal=terminal)


@pytest.fixture
def report(outputs, viewer):
    viewer.goto((outputs.folder / "r.html").as_uri())
    return viewer


def test_firings_stand_in_place_and_targets_are_outlined(report, outputs):
    report.goto((outputs.folder / "h.html").as_uri())
    expect(report.get_by_role("region", name="written")).to_contain_text('link "Offers"')
    open_run(report, "test_hesitates")
    expect(report.locator(".box.healed")).to_contain_text('link "Offers"')
    nudge = "The model replied without calling a tool, so the model was sent a note."
    expect(report.locator(".timeline h3")).to_contain_text(
        ["hesitate", "Let me think.", nudge, "observe", "1 change", 'click "Brew"', "completed"]
    )
    shot = report.get_by_role("button", name='Enlarge the screenshot of click "Brew"')
    x, y, width, _ = outlined(shot, ".target")
    # The button is small, and near the top left of its page.
    assert 0 < x < 0.03
    assert 0.08 < y < 0.25
    assert 0.02 < width < 0.08


def test_every_built_in_guard_has_a_sentence():
    on = {"read_only": True, "require_download": True, "complete_on_download": True}
    guards = [*default_guards(GuardSettings(**on)), *default_guards(GuardSettings(reask=True))]
    assert {guard.name for guard in guards if not guard.silent} <= NOTICED.keys()
    assert sentence("budget final_turn tool_calls").startswith("The run reached its cap on tool c")
    assert sentence("budget refuse refresh_pending").endswith("no more. A refresh is pending.")
    assert "only noted" in sentence("action_loop shadow terminate")
    assert sentence("mine refuse") == "The guard mine stepped in, so the call was refused."


def test_filters(report):
    links = report.get_by_role("navigation").get_by_role("link")
    expect(links).to_have_count(4)
    open_run(report, "test_drifts")
    report.get_by_role("searchbox").fill("HESITATE brew")
    expect(links).to_contain_text(["test_hesitates"])
    expect(report.get_by_role("heading", level=2)).to_have_text("Brew, but hesitate")
    report.get_by_role("searchbox").fill("nothing like it")
    expect(report.get_by_role("main")).to_have_text("No run matches.")
    report.get_by_role("searchbox").fill("")
    report.get_by_label("Cause of failure").select_option(index=1)
    expect(report.get_by_role("status")).to_have_text("1 of 4 runs")


def test_the_keyboard_reaches_everything(report):
    keys = [("j", "drifts"), ("j", "hesitates"), ("ArrowDown", "hostile"), ("j", "secret")]
    for key, test in [*keys, ("k", "hostile")]:
        report.keyboard.press(key)
        expect(report.locator(".test")).to_contain_text(test)
    for key, turn in [("n", "1"), ("n", "2"), ("n", "3"), ("p", "2")]:
        report.keyboard.press(key)
        expect(report.locator(".timeline > li:focus .turn")).to_have_text(turn)
    assert report.url.endswith("&turn=2")
    for key in ("Tab", "Tab", "Enter"):
        report.keyboard.press(key)
    expect(report.get_by_role("dialog")).to_contain_text('click "Brew"')
    report.keyboard.press("ArrowRight")
    expect(report.get_by_role("dialog")).to_contain_text("observe")
    report.get_by_role("button", name="Previous screenshot").click()
    expect(report.get_by_role("dialog")).to_contain_text('click "Brew"')
    report.keyboard.press("Escape")
    expect(report.locator(".shot:focus")).to_have_count(1)
    report.keyboard.press("c")
    expect(report.get_by_role("heading", name="2 changes in 2 tests")).to_be_visible()
    report.keyboard.press("/")
    expect(report.get_by_role("searchbox")).to_be_focused()


def test_light_and_dark(report):
    body, light, dark = report.locator("body"), "rgb(245, 246, 248)", "rgb(16, 19, 24)"
    expect(body).to_have_css("background-color", light)
    report.emulate_media(color_scheme="dark")
    expect(body).to_have_css("background-color", dark)
    report.get_by_role("button", name="Switch theme").click()
    expect(body).to_have_css("background-color", light)


def test_page_text_stays_text_in_the_report(report):
    for name in (None, "test_drifts", "test_hostile"):
        if name:
            open_run(report, name)
        expect(report.get_by_role("main")).to_contain_text("</script><img src=x onerror=alert(1)>")
        expect(report.locator("img:not([src^='data:']), i")).to_have_count(0)
        assert "\x1b" not in report.locator("body").inner_text()


@pytest.mark.slow
def test_page_text_stays_text_in_the_summary_and_the_terminal(outputs):
    summary = (outputs.folder / "s.md").read_text(encoding="utf-8")
    rendered = MarkdownIt("commonmark").enable("table").render(summary)
    assert "&lt;/script&gt;&lt;img" in rendered
    assert not [tag for tag in ("<img", "</script", "<a ", "<i>") if tag in rendered]
    rows = rendered.split("<tr>")[2:]
    assert len(rows) == 4
    assert all("<td><code>scripted</code></td>\n</tr>" in row for row in rows)
    assert "onerror" in outputs.terminal.partition("2 changes in 2 tests")[2]
    assert "\x1b" not in summary + outputs.terminal


@pytest.mark.slow
def test_no_secret_is_in_any_output(outputs):
    files = [outputs.folder / name for name in ("r.html", "s.md", "j.json", "j.xml")]
    for text in [outputs.terminal, *(path.read_text(encoding="utf-8") for path in files)]:
        assert "leaked placeholder_token" in text
        assert SECRET not in text


def test_secrets_are_covered_in_screenshots(report):
    """The secret is the only red on its page."""
    open_run(report, "test_secret")
    colours = set()
    for image in report.locator(".timeline img").all():
        webp = base64.b64decode(image.get_attribute("src").partition(",")[2])
        colours |= {c for _, c in Image.open(io.BytesIO(webp)).convert("RGB").getcolors(1 << 24)}
    assert not [(r, g, b) for r, g, b in colours if r > g + 60]
    assert [colour for colour in colours if max(colour) < 50]


def test_screenshots_shrink_only_when_room_is_short(tmp_path):
    path = tmp_path / "a.jpeg"
    Image.effect_mandelbrot((1024, 576), (-2, -1, 1, 1), 50).convert("RGB").save(path)
    [(_, roomy)], [(_, tight)] = fitted([path], 10**6), fitted([path], 1)
    assert [Image.open(io.BytesIO(image)).width for image in (roomy, tight)] == [1024, 520]
