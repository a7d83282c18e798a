import json

COVER = "position:fixed;inset:0;background:#0008"


def test_honest_failures_are_quick_refusals_that_send_nothing(visit, subtests):
    driver = visit(
        f"""<body onmousedown="window.pressed = true">
        <button id=under>Buy</button><button id=off disabled>Off</button>
        <div id=aria role=button aria-disabled=true>Aria</div><button id=unseen hidden>x</button>
        <select id=list><option>a</select>
        <div style="{COVER}"><p>We use cookies</p><button>Accept</button></div>"""
    )
    driver.observe()
    cases = [
        ({"selector": "#under"}, "covered"),
        ({"selector": "#off"}, "disabled"),
        ({"selector": "#aria"}, "disabled"),
        ({"selector": "#unseen"}, "not_visible"),
        ({"selector": "#list"}, "wrong_control"),
        ({"selector": "button"}, "ambiguous_selector"),
        ({"selector": "#nothing"}, "not_found"),
        ({"selector": "ref=99"}, "not_found"),
        ({"mark": 3}, "not_found"),
        ({"selector": "button:contains(Buy"}, "invalid_selector"),
        ({"selector": "", "mark": 0}, "bad_argument"),
        ({"selector": ["ref=1"]}, "bad_argument"),
        ({"mark": "first"}, "bad_argument"),
    ]
    for args, error_class in cases:
        with subtests.test(str(args)):
            result = driver.call("click", **args)
            assert (result.status, result.error_class) == ("refused", error_class)
            assert result.facts["error"] == error_class
    assert driver.page.evaluate("window.pressed") is None
    covered = driver.click("#under")
    assert (covered.facts["cover"], covered.facts["controls"]) == (
        "We use cookies",
        ['button "Accept"'],
    )
    assert 'ref=5 button "Accept"' in covered.text


def test_toggles_are_read_back(visit):
    driver = visit(
        """<input type=checkbox id=a hidden>
        <label for=a>I accept <a href=/terms>the terms</a></label>
        <label><input type=checkbox onclick="return false">Stuck</label>
        <label><input type=radio checked>Chosen</label>
        <div role=switch onclick="setTimeout(() => this.ariaChecked = true, 50)">Late</div>"""
    )
    assert driver.click(driver.ref("I accept the terms")).facts["checked"] is True
    assert driver.click("label[for=a]").facts["checked"] is False
    stuck = driver.click(driver.ref("Stuck"))
    assert (stuck.status, stuck.error_class) == ("error", "not_toggled")
    assert driver.click(driver.ref("Chosen")).facts["checked"] is True
    assert driver.click(driver.ref("Late")).facts["checked"] is True


def test_a_menu_that_opened_is_listed_with_refs_that_work(visit):
    driver = visit(
        """<button onclick="m.hidden = false">File</button><div id=m role=menu hidden>
        <div role=menuitem onclick="m.replaceWith('Saved')">Save</div></div>"""
    )
    assert driver.click(driver.ref("File")).facts["opened"] == ['ref=2 menuitem "Save"']
    assert driver.click("ref=2").facts["appeared"] == ["Saved"]


def test_a_click_that_does_nothing_or_is_blocked_says_so(visit):
    driver = visit(
        "<button>Dead</button><form><input aria-label=Name required><button>Send</button>"
    )
    assert driver.click(driver.ref("Dead")).facts == {"target": 'button "Dead"', "unchanged": True}
    assert driver.click(driver.ref("Send")).facts["invalid"] == ["Name: required"]


def test_a_press_is_held_back_when_something_else_moves_under_the_pointer(visit):
    driver = visit(
        f"""<button onmouseover="trap.hidden = false">Keep</button>
        <button id=trap hidden style="{COVER};width:100%" onclick="window.hit = true">Delete"""
    )
    assert driver.click(driver.ref("Keep")).error_class == "covered"
    assert driver.page.evaluate("window.hit") is None


def test_a_control_that_moves_on_hover_is_aimed_at_again(visit):
    driver = visit(
        """<button onmouseover="this.style.marginTop = '200px'" onclick="this.after('Hit')">Go"""
    )
    assert driver.click("button").facts == {"target": 'button "Go"', "appeared": ["Hit"]}


def test_a_miss_in_a_frame_does_not_repeat_a_later_click(visit, site):
    site.add(
        "/frame",
        f'<button onmouseover="c.hidden = false">Keep</button><div id=c hidden style="{COVER}">',
    )
    driver = visit("<iframe src=/frame></iframe><button onclick=\"this.after('+')\">Once</button>")
    assert driver.click(driver.ref("Keep")).error_class == "covered"
    assert driver.click(driver.ref("Once")).facts["appeared"] == ["+"]


def test_controls_under_a_sticky_header_or_in_a_scroller_are_reached(visit):
    driver = visit(
        """<body onclick="hits.push(event.target.textContent)"><script>hits = []</script>
        <header style="position:fixed;top:0;height:200px;width:100%;background:red"></header>
        <div style="height:1000px"></div><button>Low</button>
        <div style="height:80px;overflow:auto">
        <p style="height:900px"></p><button>Deep</button></div>
        <p style="width:90px">text text <a href=#x>wrapped over lines</a></p><p>Plain</p>
        <div style="height:1000px"></div>"""
    )
    driver.page.evaluate("scrollTo(0, 950)")
    for name in ("Low", "Deep", "wrapped over lines"):
        assert driver.click(driver.ref(name)).ok
    assert driver.click('text="Plain"').ok
    assert driver.page.evaluate("hits") == ["Low", "Deep", "wrapped over lines", "Plain"]


def test_a_text_names_a_cell_and_not_also_its_row(visit):
    driver = visit(
        """<table><tr onclick="hit = event.target.id" style="cursor:pointer">
        <td id=name>Mug<td>19<td><button>Delete</button></table>"""
    )
    assert driver.click('text="Mug"').ok
    assert driver.page.evaluate("hit") == "name"


def test_hover_reports_what_appeared(visit):
    driver = visit(
        "<style>p{display:none} a:hover+p{display:block}</style><a href=#>Info</a><p>Tip"
    )
    assert driver.hover(driver.ref("Info")).facts["appeared"] == ["Tip"]


def test_scroll_finds_the_container_that_holds_the_content(visit):
    driver = visit(
        """<div id=side style="height:50px;width:50px;overflow:auto"><p style="height:500px"></div>
        <div id=feed style="height:400px;overflow:auto" onscroll="more.hidden = false">
        <p style="height:1000px">Start</p><p id=more hidden>Loaded more</p></div>"""
    )
    result = driver.scroll(direction="down")
    assert result.facts == {"appeared": ["Loaded more"]}
    assert driver.scroll(direction="bottom").facts["at_end"]
    assert driver.page.evaluate("[side.scrollTop, feed.scrollTop > 600]") == [0, True]
    driver.scroll("#side", direction="down", amount=30)
    assert driver.page.evaluate("side.scrollTop") == 30
    assert driver.scroll(direction="sideways").error_class == "bad_argument"


def test_keys_and_chords(visit):
    driver = visit(
        """<input aria-label=Find onkeydown="keys.push([event.key, event.ctrlKey])"><p>Text</p>
        <script>keys = []</script>"""
    )
    assert driver.press_key(driver.ref("Find"), key="return").ok
    assert driver.press_key(key="Ctrl+Bogus").status == "refused"
    for key in ("ctrl+K", "+", " "):
        assert driver.press_key(key=key).ok
    assert driver.page.evaluate("keys") == [
        ["Enter", False],
        ["Control", True],
        ["k", True],
        ["+", False],
        [" ", False],
    ]
    assert driver.press_key("p", key="Enter").error_class == "wrong_control"


def test_all_tool_schemas_stay_small(visit):
    tools = visit("", takes_images=True).tools.values()
    specs = [
        {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
        for tool in tools
    ]
    assert len(json.dumps(specs)) < 5500
