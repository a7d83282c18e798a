import difflib
import re
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.cassette import edits, files, storage
from pytest_taskv3.cassette.model import Cassette, Event, FailedRequest, Turn
from pytest_taskv3.loop.conversation import Reply, ToolCall, Usage
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint, Effect, Locator, PageState
from tests.cassette.samples import page, visiting
from tests.replay.test_format import as_editors_save, texts, values

seeded = settings(max_examples=120, derandomize=True, deadline=None, database=None)


def everything(text="hello", value=1):
    save = Element("button", text, {"within": text, "value": value})
    form = PageState(text, text, (Element("textbox", "Name"), save, Element(text, "", {text: 1})))
    filled = PageState(text, text, (Element("textbox", "Name", {"value": "Ann"}), save))
    fault = Effect("layout", text)
    calls = [
        ToolCall("click", {"selector": 'button "Save"', "text": value}, echo={"k": text}),
        ToolCall(text, malformed=text),
    ]
    locators = {
        (0, "selector"): Locator("button", "Save", None, {"test_id": text}),
        (0, "text"): Locator("link", text, "Row"),
    }
    sent = Effect("request", "POST /cart → 200", {text: value})
    results = [
        Event("ok", "observe", read=PageState("/", "Loading"), bookkeeping={"size": value}),
        Event("ok", "click", {text: value}, Checkpoint(form, (save,), (sent,), (fault,))),
        Event("error", text, {}, Checkpoint(None, findings=(fault,)), read=form),
        Event("end", "", {}, Checkpoint(filled)),
    ]
    return Cassette(
        [
            Turn([Event("task", "", {"goal": text})], {}, FailedRequest("fatal", text, 1.5), "a"),
            Turn(
                [], {"x": [1]}, Reply(text, calls, Usage(3, 2), {"e": value}), "b", True, locators
            ),
            Turn(results, {"settled": [False]}),
        ],
        takes_images=True,
        optional_parameters=["tool_choice"],
        background_requests=["GET /poll"],
        firings=["1 settle hold"],
        checks=["layout"],
        noise={"dates": value},
    )


@given(texts, values)
@seeded
def test_whatever_is_saved_loads_back_equal(text, value):
    original = everything(text, value)
    for saved in as_editors_save(files.to_text(original)):
        # `asdict` also compares the bookkeeping, which `==` leaves out.
        assert asdict(files.from_text(saved, "c")) == asdict(original)


LONG = ' href="/a/long/way/down ... =…'
STATES = [
    "",
    " current",
    f'{LONG}"',
    f'{LONG}/more" current',
    f' current{LONG}" options=["a b", 1]',
]
few_lines = st.lists(
    st.sampled_from([f'text "{name}"{state}' for name in "abc" for state in STATES]),
    max_size=14,
)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["/", "/a #2", "http://a/", "http://a", "http://ab/"]), few_lines
        ),
        min_size=1,
        max_size=6,
    )
)
@seeded
def test_pages_full_of_twins_load_back_equal(visits):
    original = visiting(*(page(*visit) for visit in [*visits, *visits[:2]]))
    assert files.from_text(files.to_text(original), "c") == original


def site(menu=("Home", "Teas"), footer="Since 1900"):
    def shop(url, *content):
        return page(url, [*(f'link "{name}"' for name in menu), *content, f'text "{footer}"'])

    rows = [f'text "Tea number {number} of the house, loose leaf"' for number in range(9)]
    return visiting(
        shop("/teas", *rows),
        shop("/teas", 'status "Added"', *rows),
        shop("/cart", 'heading "Cart"', 'textbox "Code"', 'button "Pay"'),
        shop("/cart", 'heading "Cart"', 'textbox "Code" value="X"', 'button "Pay"'),
        shop("/teas", *rows),
    )


def test_a_page_is_never_repeated():
    text = files.to_text(site())
    assert text.count("Tea number 4") == text.count("Since 1900") == 1
    assert '~ textbox "Code" value="X"' in text
    assert "like url=/teas #1" in text


def test_a_step_shows_its_call_and_only_what_is_unusual_in_its_result():
    run = visiting(*[page("http://shop.test/a", ['link "Go"'])] * 3)
    run.turns[2].saw[0].facts["checked"] = True
    run.turns[2].probes["fingerprint"] = ["same", "new"]
    for turn in run.turns[:2]:
        turn.locators[0, "selector"] = Locator("link", "Go", None, {"form": "/pay"})
    text = files.to_text(run)
    assert files.from_text(text, "c") == run
    assert '- page: same\n    click: {selector: link "Go"}\n    ok: {checked: true}\n' in text
    assert "url=/a\n" in text
    assert '[9,1] 0.form="/pay"\n  [9,1] 0.form=^ f=-+\n' in text


def test_an_edit_does_not_repeat_long_state():
    rest = 'options=["Assam", "Rooibos", "Sencha"] required'
    old = [f'combobox "Tea" {rest}', 'link "Next" href="/shop/teas/green/" current']
    new = [f'combobox "Tea" value="Assam" {rest}', 'link "Next" href="/shop/teas/green/?q=a"']
    written = edits.between(old, new, {})
    assert written == ['~ combobox "Tea" value="Assam" ...', '~ link "Next" href=…"?q=a"']
    assert edits.apply(old, written) == new


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"menu": ("Home", "Teas", "Blog")}, ['+ link "Blog"']),
        ({"menu": ("Sale", "Home", "Teas")}, ['+ link "Sale"']),
        ({"footer": "Since 1901"}, ['- text "Since 1900"', '+ text "Since 1901"']),
    ],
)
def test_a_change_to_every_page_touches_only_the_first(change, expected):
    old, new = (files.to_text(cassette).splitlines() for cassette in (site(), site(**change)))
    changed = [line for line in difflib.ndiff(old, new) if line[0] in "+-"]
    assert [" ".join(line.split()) for line in changed] == expected


def test_a_twin_is_found_by_its_neighbour():
    old = ['text "A"', 'button "Add"', 'text "B"', 'button "Add"']
    written = edits.between(old, old[:3], {})
    assert written == ['after text "B"', '- button "Add"']


def test_a_file_cut_short_anywhere_is_refused():
    text = files.to_text(everything()).rstrip()
    for length in range(len(text)):
        with pytest.raises(Taskv3Error, match=r"^c, line \d+: "):
            files.from_text(text[:length], "c")


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("taskv3_cassette: 2", "taskv3_cassette: 3", "upgrade pytest-taskv3"),
        ("turns:", "<<<<<<< HEAD\nturns:", "either side.*--taskv3-heal.*needs no model"),
        ("turn_count: 2", "turn_count: 3", "should have 3 turns"),
        ("  healed:", "  heeled:", "Did you mean 'healed'"),
        ("say: hello", "say: [hello]", "expected text"),
        ("ok click:", "okay click:", "Did you mean 'ok'"),
        ('  textbox "Name"\n', "  textbox Name\n", "not a line of a page"),
        ('~ textbox "Name" value', '~ textbox "Nom" value', "names a line that is not there"),
        ('~ textbox "Name" value', '? textbox "Name" value', "an edit starts with"),
        ('"usage":[3,2]', '"usage":[3,2,1,0,1,2]', "too many"),
        ('"usage":[3,2]', '"usage":', "not a line of `bookkeeping`"),
        ('[0,"selector"', '[7,"selector"', "no control"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_damage_is_refused_by_name_and_line(tmp_path, old, new, problem):
    path = tmp_path / "hurt.cassette.yaml"
    storage.save({path: everything()}, {})
    text = path.read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(Taskv3Error, match=rf"hurt\.cassette\.yaml, line {line}: .*{problem}"):
        storage.load(path)


def test_only_the_widths_that_change_are_written():
    fault, chart = Effect("layout", "the page scrolls sideways"), Effect("chart", "chart")
    measured = [{"main": "84", "nav": "16 6"}, {"main": "84", "h1": "9"}, {"main": "a, b"}]
    findings = [(fault, Effect("layout", "widths", fields), chart) for fields in measured]
    events = [Event("end", "", {}, Checkpoint(PageState("/"), findings=f)) for f in [*findings, ()]]
    text = files.to_text(Cassette([Turn(events)]))
    assert re.findall("widths: (.*)", text) == ["main=84, nav=16 6", "h1=9, nav=-", "h1=-, main=-"]
    assert files.from_text(text, "it").events == events
    with pytest.raises(Taskv3Error, match=r"it, line \d+: `h1 9` is not a region's width"):
        files.from_text(text.replace("h1=9", "h1 9"), "it")
