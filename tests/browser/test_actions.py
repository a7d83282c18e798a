"""The less common actions, and results that once took success for failure."""

import pytest

from pytest_taskv3 import tool
from pytest_taskv3.loop.tools import run_once
from pytest_taskv3.run.user_tools import bind_tool
from pytest_taskv3.support.errors import Taskv3Error
from pytest_taskv3.support.runtime import drive
from pytest_taskv3.support.secrets import Secrets
from pytest_taskv3.support.timeouts import Timeouts

EVENTS = """<button id=pad>Pad</button><script>
window.heard = [];
for (const type of ["click", "dblclick", "contextmenu"])
  pad.addEventListener(type, (event) => heard.push(type + (event.shiftKey ? "+shift" : "")));
onkeydown = (event) => event.key === "Shift" || heard.push(event.key);</script>"""


def test_buttons_counts_and_held_keys(visit, tab):
    driver = visit(EVENTS)
    for args in ({"button": "right"}, {"count": 2}, {"modifiers": ["shift"]}, {}):
        assert driver.click("#pad", **args).ok
    driver.press_key(key="Shift+/")
    for args in ({"force": True}, {"count": 9}, {"modifiers": ["x"]}, {"button": "back"}):
        refusal = driver.click("#pad", **args)
        assert (refusal.status, refusal.facts["argument"]) == ("refused", *args)
    wanted = ["contextmenu", "click", "click", "dblclick", "click+shift", "click", "?"]
    assert tab.evaluate("heard") == wanted


def test_a_result_says_how_it_clicked_and_what_nearly_matches(visit):
    driver = visit("<button>Copy page</button><button>Move page</button>")
    driver.observe()
    assert driver.click("ref=1", count=2).text == 'Double-clicked button "Copy page".'
    assert driver.click("ref=1", button="right").text == 'Right-clicked button "Copy page".'
    assert driver.click('text="copy"').text.splitlines()[1:] == ['ref=1 button "Copy page"']


def test_a_dialog_is_answered_as_its_call_says(visit):
    driver = visit("""<button id=ask onclick="out.textContent = confirm('Sure?')">Ask</button>
<button id=who onclick="out.textContent = prompt('Name?', 'Bo')">Who</button><p id=out></p>""")
    dismissed = driver.click("#ask", dialog="dismiss")
    assert (dismissed.facts["appeared"], "was dismissed" in dismissed.delta) == (["false"], True)
    assert driver.click("#ask").facts["appeared"] == ["true"]
    assert driver.press_key("#who", key="Enter", prompt_text="Ada").facts["appeared"] == ["Ada"]
    assert driver.click("#who").facts["appeared"] == ["Bo"]


def test_going_back(visit, site):
    site.add("/two", "<h1>Two</h1>")
    driver = visit("<a href=/two>On</a>")
    assert driver.call("go_back").facts["reason"] == "no_history"
    driver.click("a")
    assert driver.call("go_back").facts["url"] == site.url + "/"


def test_refs_outlive_a_popup_and_a_scoped_read_cuts_nothing(visit, site):
    site.add("/pop", "<button onclick=window.close()>Done</button>")
    driver = visit(
        "<button onclick=window.open('/pop')>Pick</button><main><button>Keep</button></main>"
    )
    keep = driver.ref("Keep")
    driver.click(driver.ref("Pick"))
    assert driver.click(driver.ref("Done")).facts["tab_closed"]
    assert driver.click(keep).ok
    assert driver.observe("main").text.endswith(f'{keep} button "Keep"')


def test_menus_that_stay_open_or_open_further(visit):
    driver = visit("""<style>a svg{visibility:hidden} a.on svg{visibility:visible}</style>
<div role=combobox tabindex=0 id=colours aria-controls=m onclick="m.hidden=false">Colours</div>
<div id=m role=listbox hidden><a role=option id=red onclick="this.classList.toggle('on')">
<svg width=9 height=9></svg>red</a>
<a role=option>blue</a></div>
<p role=menuitemcheckbox id=fruit onclick="sub.hidden = false">Fruit</p>
<p role=menuitem id=sub hidden>Pears</p>""")
    for _ in range(2):
        assert driver.select_combobox("#colours", value="red").ok
        assert driver.page.locator("#red.on").count() == 1
    assert driver.select_combobox("#colours", value="blue").error_class == "not_committed"
    assert driver.click("#fruit").facts["opened"][0].endswith('menuitem "Pears"')


def test_a_date_is_typed_while_the_pointer_rests_where_its_calendar_opens(visit):
    driver = visit("""<input id=day oninput="cell.hidden = this.value.length < 10">
<button style="display:block;width:200px;height:80px">Earlier</button>
<div id=cell hidden style="position:absolute;top:40px;width:220px;height:99px"
  onmouseenter="day.value = '2031-04-10'">10</div>""")
    driver.click("button")
    assert driver.type("#day", text="2031-04-14").ok
    driver.wait(time_ms=200)
    assert driver.page.input_value("#day") == "2031-04-14"


def test_tools_outwait_a_server_that_is_slower_than_usual(visit, site):
    site.add("/slow", "ok", delay=0.5)
    driver = visit(
        """<div id=dial role=slider tabindex=0 aria-valuenow=0 style="height:9px"
  onkeydown="fetch('/slow').then(() => this.ariaValueNow++)"></div>
<div id=city role=combobox tabindex=0 onclick="fetch('/slow').then(() =>
  rows.hidden = false)">City</div>
<div id=rows hidden><p role=option onclick="city.textContent = 'Oslo';
  rows.hidden = true">Oslo</div>""",
        timeouts=Timeouts(request=0.1, rows=0.1),
    )
    driver.session.skip_waits = True
    assert driver.type("#dial", text="2").ok
    assert driver.select_combobox("#city", value="Oslo").ok


def test_an_upload_is_typed_by_the_browser_and_awaited(visit, tmp_path):
    sound = tmp_path / "a.wav"
    sound.write_bytes(b"RIFF")
    driver = visit(
        """<input type=file id=f accept=audio/wav><input type=file id=g accept=image/*><script>
f.onchange = async () => {
  const canvas = new OffscreenCanvas(2000, 2000);
  canvas.getContext("2d").fillRect(0, 0, 9, 9);
  await createImageBitmap(await canvas.convertToBlob());
  await fetch("/");
  document.body.append("Stored");
}</script>""",
        files={"a.wav": sound},
    )
    assert driver.file_upload("#g", file="a.wav").error_class == "file_not_accepted"
    assert "Stored" in driver.file_upload("#f", file="a.wav").facts["appeared"]


def test_a_row_that_a_virtual_list_recycles_is_found_again(visit):
    driver = visit("""<div id=list style="height:90px;overflow:auto">
<div id=rows style="height:900px;position:relative"></div></div>
<p id=out></p><script>
for (let n = 0; n < 8; n++) rows.appendChild(document.createElement("button")).onclick = (e) =>
  out.append("Got " + e.target.textContent);
function draw() {
  const first = Math.floor(list.scrollTop / 30);
  [...rows.children].forEach((row, n) => {
    row.style = `position:absolute;height:30px;top:${(first + n) * 30}px`;
    row.textContent = "Row " + (first + n);
  });
}
list.onscroll = () => { rows.style.pointerEvents = "none"; draw(); setTimeout(() =>
  rows.style.pointerEvents = "", 150) };
draw()</script>""")
    assert "Got Row 6" in driver.click(driver.ref("Row 6")).facts["appeared"]


def test_a_users_tool_is_given_a_locator(visit):
    @tool
    def tag_of(selector: "Locator") -> str:  # noqa: F821
        return selector.evaluate("(el) => el.id")

    def misnamed(control: "Locator"):  # noqa: F821
        pass

    driver = visit(
        "<div><template shadowrootmode=open><button id=in>In</button><slot></slot></template>"
        "<button id=out>Out</button></div>"
    )
    bound = bind_tool(tag_of, driver.session, Secrets())
    assert bound.parameters["properties"]["selector"]["type"] == "string"
    for name in ("In", "Out"):
        result = drive(run_once(bound, {"selector": driver.ref(name)}))
        assert (result.text, result.target) == (name.lower(), f'button "{name}"')
    assert drive(run_once(bound, {"selector": "ref=99"})).error_class == "not_found"
    with pytest.raises(Taskv3Error, match="`selector` or `target`"):
        bind_tool(misnamed, driver.session, Secrets())
