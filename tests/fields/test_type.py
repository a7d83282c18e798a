import pytest

SECRET = {"card": "4242424242424242"}
GROUPS_OF_FOUR = "this.value = this.value.replace(/\\D/g, '').replace(/(\\d{4})(?=\\d)/g, '$1-')"
BOXES = "".join(f'<input aria-label="Digit {n}" maxlength=1>' for n in range(1, 7))


def field(attributes="", tag="input"):
    return f"<{tag} id=f aria-label=Field {attributes}></{tag}>"


def test_it_replaces_appends_and_empties(visit):
    d = visit(field('type=email value="old@a.test"'))
    for args, held in [
        ({"text": "Zoë@b"}, "Zoë@b"),
        ({"text": ".test", "clear": False}, "Zoë@b.test"),
        ({"text": ""}, ""),
    ]:
        assert d.type("#f", **args).ok
        assert d.page.input_value("#f") == held


@pytest.mark.parametrize(
    "listening",
    [
        "f.onkeyup = hear",
        "f.addEventListener('keyup', hear)",
        "f.onfocus = () => f.parentNode.addEventListener('keyup', hear)",
        "document.onkeyup = hear",
        "addEventListener('keyup', hear, true)",
        "slotted('open').addEventListener('keyup', hear)",
        "slotted('closed').addEventListener('keyup', hear)",
    ],
)
def test_a_page_that_listens_only_to_keys_hears_the_whole_text(visit, listening):
    d = visit(f"""<div>{field()}</div><p id=out></p><script>
    const hear = () => out.textContent = f.value;
    const slotted = (mode) =>
      Object.assign(f.parentNode.attachShadow({{mode}}), {{innerHTML: "<slot></slot>"}});
    {listening}</script>""")
    assert d.type("#f", text="mugs 😀 x").facts["appeared"] == ["mugs 😀 x"]


def test_a_page_that_listens_to_no_key_is_sent_none_and_still_sees_a_change(visit, monkeypatch):
    d = visit(field('onchange="out.textContent = this.value"') + "<button>Go</button><p id=out>")
    monkeypatch.setattr(d.page.keyboard, "type", pytest.fail)
    assert d.type("#f", text="mugs").ok
    assert d.click("button").facts["appeared"] == ["mugs"]


@pytest.mark.parametrize(
    ("attributes", "text", "held"),
    [
        ("oninput=\"this.value = ''\"", "SAVE10", ""),
        ("oninput=\"setTimeout(() => this.value = '', 100)\"", "SAVE10", ""),
        ("value=15 oninput=\"this.value = '15'\"", "5", "15"),
        ("value=Annabel oninput=\"this.value = 'Annabel'\"", "Anna", "Annabel"),
        ("oninput=\"this.value = this.value.replace('.', '')\"", "12.5", "125"),
        ("oninput=\"this.value = this.value.replace('@', '')\"", "ada@test", "adatest"),
        ('onbeforeinput="return /^[0-9]+$/.test(event.data)"', "ab1", "1"),
        ("maxlength=5", "abcdefg", "abcde"),
        ("type=number", "many", ""),
        ("type=range max=10", "50", "10"),
    ],
)
def test_text_that_is_not_kept_is_an_error(visit, attributes, text, held):
    d = visit(field(attributes))
    result = d.type("#f", text=text)
    assert (result.status, result.error_class) == ("error", "text_not_held")
    assert result.facts["value"] == held == d.page.input_value("#f")


def test_it_says_how_a_mask_dressed_the_text(visit):
    d = visit(field(f'oninput="{GROUPS_OF_FOUR}"'))
    result = d.type("#f", text="12345678")
    assert result.ok
    assert result.facts["value"] == "1234-5678"


@pytest.mark.parametrize(
    ("html", "text", "error"),
    [
        (field("disabled"), "x", "disabled"),
        (field("readonly"), "x", "not_editable"),
        (field("type=checkbox"), "x", "not_editable"),
        ("<div id=f><input><input></div>", "x", "not_editable"),
        (field() + '<div style="position:fixed; inset:0">Wait</div>', "x", "covered"),
        (field(), "one\ntwo", "bad_argument"),
        (field("type=date"), "03/04/2031", "bad_argument"),
        (field(), "placeholder_nothing", "unknown_secret"),
    ],
)
def test_refusals_touch_nothing(visit, html, text, error):
    d = visit(html, secrets=SECRET)
    result = d.type("#f", text=text)
    assert (result.status, result.error_class) == ("refused", error)
    assert d.page.evaluate("document.activeElement === document.body")


def test_pickers_take_dates_as_people_write_them(visit):
    d = visit("<input id=d type=date><input id=t type=time><input id=c type=color>")
    for selector, text, held in [
        ("#d", "5 March 2031", "2031-03-05"),
        ("#t", "2:30 PM", "14:30"),
        ("#c", "#FF8800", "#ff8800"),
    ]:
        assert d.type(selector, text=text).ok
        assert d.page.input_value(selector) == held


def test_enter_may_empty_the_field(visit):
    sends = "out.append(f.value); f.value = ''; return false"
    d = visit(f'<form onsubmit="{sends}">{field()}</form><p id=out>')
    assert d.type("#f", text="hello", press_enter=True).ok
    assert d.page.inner_text("#out") == "hello"


def test_enter_is_not_pressed_on_text_that_was_cut(visit, site):
    d = visit(f"<form method=post>{field('maxlength=5')}</form>")
    assert d.type("#f", text="too long", press_enter=True).error_class == "text_not_held"
    assert "POST" not in [method for method, *_ in site.received]


def test_line_breaks_are_never_pressed_as_enter(visit):
    sends = "onkeydown=\"window.sent ||= event.key === 'Enter'\""
    d = visit(field(f'{sends} oninput="this.value = this.value.toUpperCase()"', "textarea"))
    assert d.type("#f", text="a\r\nb\tc\n").ok
    assert d.page.evaluate("[f.value, sent]") == ["A\nB\tC\n", False]


def test_a_secret_code_is_spread_over_its_boxes_and_never_shown(visit):
    d = visit(BOXES, secrets={"code": "493817"})
    assert d.type(d.ref("Digit 1"), text="placeholder_code").ok
    assert [box.input_value() for box in d.page.locator("input").all()] == list("493817")
    assert all(line.endswith("filled") for line in d.lines())


def test_a_code_that_sends_itself_is_sent_once(visit):
    d = visit(f"""<form>{BOXES}</form><script>
      sent = [];
      oninput = () => {{
        const code = [...document.forms[0]].map((box) => box.value).join("");
        if (code.length === 6) {{ sent.push(code); document.forms[0].reset() }}
      }}</script>""")
    result = d.type(d.ref("Digit 1"), text="123 456")
    assert (result.status, result.facts["value"]) == ("ok", "")
    assert d.page.evaluate("sent") == ["123456"]


def test_narrow_fields_side_by_side_are_not_taken_for_boxes(visit):
    d = visit('<input id=f style="width:20px"><input id=g style="width:20px">')
    assert d.type("#f", text="12").ok
    assert d.page.evaluate("[f.value, g.value]") == ["12", ""]


@pytest.mark.parametrize(
    "attributes", [f'oninput="{GROUPS_OF_FOUR}"', f'onblur="{GROUPS_OF_FOUR}"', "maxlength=12"]
)
def test_a_secret_that_the_page_alters_stays_hidden(visit, attributes):
    d = visit(field(attributes) + "<input id=next>", secrets=SECRET)
    result = d.type("#f", text="placeholder_card")
    d.type("#next", text="x")
    assert d.page.input_value("#f").startswith("4242")
    assert "4242" not in f"{result} {d.lines()}"
    d.type("#f", text="1111")
    assert 'value="1111"' in d.lines()[0]


def test_a_password_is_never_read_back(visit):
    d = visit(field("type=password maxlength=6"))
    result = d.type("#f", text="swordfish")
    assert result.error_class == "text_not_held"
    assert "sword" not in str(result)


def test_a_secret_is_kept_from_a_frame_of_another_origin(visit, site):
    site.add("/inner", field())
    d = visit(f'<iframe src="{site.other_origin}/inner"></iframe>', secrets=SECRET)
    assert d.type(d.ref("Field"), text="placeholder_card").error_class == "origin_not_allowed"
    assert d.type(d.ref("Field"), text="plain", clear=False).ok
    assert d.page.frames[1].input_value("#f") == "plain"


def test_a_field_under_the_popup_of_the_last_one_is_reached(visit):
    d = visit(f"""
      <input id=first style="display:block" onfocus="pop.hidden = false" onblur="pop.hidden = true">
      <div id=pop hidden style="position:absolute; width:300px; height:200px">Calendar</div>
      {field()}""")
    d.type("#first", text="a")
    assert d.type("#f", text="b").ok
    assert d.page.input_value("#f") == "b"


def test_a_field_that_is_drawn_anew_at_each_key_gets_the_whole_text(visit):
    d = visit(f"""{field()}<script>oninput = ({{ target }}) => {{
      const copy = target.cloneNode(); target.replaceWith(copy); copy.focus();
      copy.selectionStart = copy.value.length }}</script>""")
    assert d.type(d.ref("Field"), text="Ada").ok
    assert d.page.input_value("#f") == "Ada"


def test_a_slider_without_an_input_is_moved_by_keys(visit):
    step = "this.ariaValueNow = +this.ariaValueNow + (event.key === 'ArrowUp' ? 2 : -2)"
    d = visit(f'<div id=f role=slider tabindex=0 aria-valuenow=4 onkeydown="{step}">o</div>')
    assert d.type("#f", text="10").ok
    assert d.type("#f", text="5").error_class == "text_not_held"
    assert d.page.get_attribute("#f", "aria-valuenow") == "4"
