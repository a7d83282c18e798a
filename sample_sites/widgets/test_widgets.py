"""One test for each hard control. Each passes on what the server was sent, not on a claim.

The cassettes were recorded from the scripts below, which name controls as `observe` does.
"""

import pytest

from pytest_taskv3 import ScriptedModel, step

SAVE = step.click("button", "Save")


@pytest.fixture
def site(taskv3_site):
    return taskv3_site("widgets")


@pytest.fixture
def do(taskv3, taskv3_snapshot, site):
    """Runs a goal on one page, and returns the form that the server received."""

    def do(name, goal, *turns, **options):
        model = ScriptedModel([step.observe(), *turns, step.finish()])
        outcome = taskv3.run(goal, url=f"{site.url}/{name}", model=model, **options)
        assert outcome == taskv3_snapshot
        return site.state.fields

    return do


def test_a_masked_field_gets_real_keys(do):
    phone = step.type("textbox", "Phone", "5550100199")
    assert do("masked", "Save the phone number", [phone, SAVE]) == {"phone": "(555) 010-0199"}


def test_dates_and_times_may_be_written_out(do):
    day = step.type("textbox", "Day", "March 5, 2051")
    time = step.type("textbox", "Time", "2:30 PM")
    assert do("date", "Save the time", [day, time, SAVE]) == {"day": "2051-03-05", "time": "14:30"}


def test_a_code_is_typed_once_for_all_its_boxes(do):
    code = step.type("textbox", "Digit 1", "493817")
    assert do("code", "Enter the code", [code, SAVE]) == {"digit": list("493817")}


def test_rich_text_is_replaced(do):
    note = step.type("textbox", "Note", "Call Ada")
    assert do("rich-text", "Rewrite the note", [note, SAVE]) == {"note": "Call Ada"}


def test_selects(do):
    order = [
        step.select_option("combobox", "Size", "Medium"),
        step.select_option("listbox", "Toppings", ["Basil", "Peppers"]),
        step.select_option("combobox", "Crust", "Deep"),
    ]
    saved = do("select", "Order a pizza", [*order, SAVE])
    assert saved == {"size": "m", "toppings": ["Basil", "Peppers"], "crust": "Deep"}


def test_a_typeahead_lists_the_rows_when_several_match(do):
    vague = step.select_combobox("combobox", "City", "Portland")
    exact = step.select_combobox("combobox", "City", "Portland, Oregon")
    saved = do("combobox", "Go to Portland in Oregon", vague, [exact, SAVE])
    assert saved == {"destination": "Portland, Oregon"}


def test_a_virtual_list_is_searched(do):
    seat = step.select_combobox("combobox", "Seat", "Seat 412")
    assert do("virtual-list", "Take seat 412", [seat, SAVE]) == {"seat": "Seat 412"}


def test_toggles(do):
    toggles = [step.click("checkbox", "Newsletter"), step.click("switch", "Dark mode")]
    saved = do("toggles", "Turn both on", [*toggles, SAVE])
    assert saved == {"newsletter": "on", "dark_mode": "true"}


def test_a_click_lists_the_menu_that_it_opens(do):
    turns = step.click("button", "Sort by"), [step.click("menuitem", "Cheapest"), SAVE]
    assert do("menu", "Sort by price", *turns) == {"order": "Cheapest"}


def test_hover(do):
    turns = [step.hover("button", "Share"), step.observe()], step.click("button", "Copy link")
    assert do("hover", "Share a link", *turns) == {"share": "link"}


def test_a_covered_field_names_what_covers_it(do):
    name = step.type("textbox", "Name", "Ada")
    consent = step.click("button", "Only necessary cookies")
    assert do("covered", "Save the name", name, [consent, name, SAVE]) == {"name": "Ada"}


def test_a_javascript_dialog_is_accepted(do):
    discard = step.click("button", "Discard draft")
    assert do("confirm", "Discard the draft", discard) == {"draft": "discarded"}


def test_shadow_dom(do):
    nickname = step.type("textbox", "Nickname", "ada")
    assert do("shadow", "Save a nickname", [nickname, SAVE]) == {"nickname": "ada"}


def test_a_frame_of_another_origin(do):
    holder = step.type("textbox", "Card holder", "Ada Example")
    assert do("frame", "Name the card holder", [holder, SAVE]) == {"holder": "Ada Example"}


def test_uploads(do, site, tmp_path):
    files = {name: tmp_path / f"{name}.txt" for name in ("resume", "receipt", "expenses")}
    for name, path in files.items():
        path.write_bytes(name.encode())
    uploads = [
        step.file_upload("file", "Choose a résumé", "resume"),
        step.file_upload("button", "Attach a receipt", "receipt"),
        step.file_upload("button", "Drop expenses here", "expenses"),
    ]
    do("upload", "Attach all three files", [*uploads, SAVE], files=files)
    assert site.state.files == {name: (f"{name}.txt", name.encode()) for name in files}


def test_drag(do):
    move = step.drag(("draggable", "Ship"), ("draggable", "Write"))
    assert do("drag", "Put Ship first", [move, SAVE]) == {"order": ["Ship", "Write", "Review"]}


def test_an_inner_scroller(do):
    turns = [step.scroll("bottom"), step.click("checkbox", "I have read the terms"), SAVE]
    assert do("scroller", "Accept the terms", turns) == {"agreed": "on"}


def test_twins_are_told_apart_by_their_row(do):
    remove = step.click("button", "Remove", within="Red kettle")
    assert do("twins", "Remove the kettle", remove) == {"removed": "Red kettle"}


def test_what_did_not_happen_is_an_error(taskv3, taskv3_snapshot, site):
    attempts = [
        step.type("textbox", "Coupon", "SAVE10"),
        step.type("textbox", "Account number", "7"),
        step.type("textbox", "Referrer", "Ada"),
        step.select_combobox("combobox", "Plan", "Weekly"),
        step.select_combobox("combobox", "Plan", "Yearly"),
    ]
    model = ScriptedModel([step.observe(), *attempts, step.finish("terminated", "Nothing holds.")])
    outcome = taskv3.run("Fill in the form", url=f"{site.url}/failures", model=model)
    assert [action.error_class for action in outcome.actions] == [
        "text_not_held",
        "not_editable",
        "disabled",
        "no_matching_row",
        "not_committed",
    ]
    assert outcome == taskv3_snapshot
