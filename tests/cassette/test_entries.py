"""One cause is one entry, and a decision on an entry takes just that. No browser is needed."""

import json
from dataclasses import replace

import pytest

from pytest_taskv3.cassette import files
from pytest_taskv3.checks.page_events import source_in
from pytest_taskv3.cli.main import main
from pytest_taskv3.page.changes import ShownChange
from pytest_taskv3.page.state import Effect
from pytest_taskv3.replay.causes import traced
from pytest_taskv3.replay.listing import commands_for, listed
from pytest_taskv3.report.diff import changes_of
from pytest_taskv3.review import results, saved
from pytest_taskv3.review.saved import SavedResult, SavedRun
from tests.cassette.samples import page, replayed, visiting

TEAS = ["Assam", "Ceylon", "Darjeeling", "Earl Grey", "Genmaicha", "Keemun", "Matcha", "Oolong"]
SHOP = [f'link "{tea}" href="/{tea[:3]}"' for tea in TEAS]
START = page("/", ['link "Go"'])


def with_effects(cassette, *effects):
    *steps, last = cassette.steps
    last = replace(last, checkpoint=replace(last.checkpoint, effects=effects))
    return cassette.with_steps([*steps, last])


def entries(old, new):
    return listed(("test", change) for change in traced(old, replayed(old, new).steps))


def on_one_page(before, after):
    return entries(visiting(page("/", before)), visiting(page("/", after)))


@pytest.fixture
def results_of(tmp_path, monkeypatch, capsys):
    """Leaves the results of tests that each had one run, and gives the `taskv3` command."""
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "test_it.py").touch()

    def taskv3(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    def leave(**tests):
        for name, (old, new) in tests.items():
            path = f"__taskv3__/test_it/{name}{files.SUFFIX}"
            files.save({tmp_path / path: old}, {})
            runs = [SavedRun.of(path, tmp_path / path, old, replayed(old, new))]
            result = SavedResult(
                test=name, module="test_it.py", runs=runs, snapshots=[], commits=[]
            )
            saved.write(tmp_path / results.FOLDER, result)
        return taskv3

    taskv3.open = lambda: json.loads(taskv3("review", "--json"))["changes"]
    taskv3.cassette = lambda name: files.read(tmp_path / f"__taskv3__/test_it/{name}{files.SUFFIX}")
    return leave


@pytest.mark.parametrize(
    ("before", "after", "edit"),
    [
        ('link "{tea}" href="/{tea}"', 'link "{tea}" href="/shop/{tea}"', '"shop/" is added.'),
        ('text "{tea}: ${n} or ${n}0"', 'text "{tea}: €{n} or €{n}0"', '"$" is now "€".'),
        ('text "{tea} | 2021-03-0{n}"', 'text "{tea} | March {n}, 2021"', "Dates are written"),
        ('text "{tea} | 2021-03-0{n}"', 'text "{tea} | {n}.3.21"', "Dates are written"),
        ('text "{tea} | tin"', 'text "{tea} | {n} left | tin"', "Rows of 2 cells now have 3."),
        ('text "{tea} | {n}.5"', 'text "{tea} | {n}5"', "Numbers are 10 times what they were."),
        ('button "Add" within="{tea}"', 'button "Add {tea}"', '" <<its row>>" is added.'),
        ('button "{tea}"', 'button "{tea}" disabled', '" disabled" is added.'),
    ],
)
def test_the_same_edit_in_many_lines_is_one_entry_with_one_id(before, after, edit):
    def lines(form, teas):
        return [form.format(tea=tea, n=TEAS.index(tea) + 1) for tea in teas]

    (one,), (other,) = (
        on_one_page(lines(before, teas), lines(after, teas)) for teas in (TEAS[:5], TEAS[5:])
    )
    note, *examples, more = one.body()
    assert note.startswith(f"5 lines: {edit}")
    assert examples[::2] == [f"- {line}" for line in lines(before, TEAS[:3])]
    assert more == "… and 2 more lines"
    assert one.id == other.id


@pytest.mark.parametrize(
    ("before", "after", "odd"),
    [
        ("{tea} | ${n}", "{tea} | €{n}", "Oolong | €80"),
        ("{tea} | 2021-03-0{n}", "{tea} | March {n}, 2021", "Oolong | March 9, 2021"),
        ("{tea} | {n}", "{tea} | tin | {n}", "Oolong | tin | 0"),
    ],
)
def test_a_line_that_differs_in_more_than_the_edit_has_its_own_entry(before, after, odd):
    old, new = (
        [f'text "{form.format(tea=tea, n=n)}"' for n, tea in enumerate(TEAS, 1)]
        for form in (before, after)
    )
    found = on_one_page(old, [*new[:-1], f'text "{odd}"'])
    assert [len(one.changes) for one in found] == [7, 1]
    assert odd in found[1].changes[0].after


def test_an_edit_is_accepted_under_any_id_that_a_test_showed(results_of):
    def prices(teas, sign, *more):
        return visiting(page("/", [*(f'text "{tea} {sign}4"' for tea in teas), *more]))

    many = prices(TEAS[:5], "$"), prices(TEAS[:5], "€", 'link "Blog"')
    few = prices(TEAS[5:7], "$"), prices(TEAS[5:7], "€")
    taskv3 = results_of(many=many, few=few)
    edit, _ = taskv3.open()
    assert (edit["id"], edit["tests"]) == (entries(*many)[0].id, ["few", "many"])
    assert len(edit["lines"]) == taskv3("review", edit["id"]).count("€4") == 7
    assert taskv3("review").count("€4") == 3
    taskv3("accept", entries(*few)[0].id)
    assert len(taskv3.open()[0]["lines"]) == 6
    taskv3("accept", edit["id"])
    assert (taskv3.cassette("many"), taskv3.cassette("few")) == (prices(TEAS[:5], "€"), few[1])


def test_ignoring_an_edit_ignores_all_its_lines(results_of):
    old, new = (visiting(page("/", [line + state for line in SHOP])) for state in ("", " disabled"))
    taskv3 = results_of(one=(old, new))
    taskv3("ignore", taskv3.open()[0]["id"])
    assert taskv3.open() == []


def test_the_id_of_layout_faults_takes_no_others():
    def faults(teas):
        return listed(("t", ShownChange("layout", "", f"layout: {tea} is cut off")) for tea in teas)

    (one,), (other,) = faults(TEAS[:4]), faults(TEAS[:5])
    assert one.id != other.id


def failing(*lines):
    error = replace(page("/shop", lines), title="Oops")
    style, own = (Effect("request", f"GET {s}") for s in ("/a.css → 404", "/shop?page=1 → 500"))
    return with_effects(visiting(START, error), style, own)


def test_a_failed_page_is_one_entry_and_nothing_is_offered(results_of):
    old, new = visiting(START, page("/shop", SHOP)), failing('heading "Oops"')
    elsewhere = visiting(page("/", SHOP)), visiting(page("/", SHOP[1:]))
    taskv3 = results_of(failed=(old, new), other=elsewhere)
    failure, lost_link = taskv3.open()
    assert (failure["after"], lost_link["tests"]) == ("GET /shop?page=1 → 500", ["other"])
    assert failure["note"].startswith('The page failed. It has the title "Oops".')
    assert failure["note"].endswith("11 changes.")
    text = taskv3("review")
    assert "Ceylon" not in text
    assert f"accept {failure['id']}" not in text
    taskv3("accept", "--all", lost_link["id"])
    assert (taskv3.cassette("failed"), taskv3.cassette("other")) == (old, elsewhere[1])
    assert "Ceylon" in taskv3("accept", failure["id"]).partition("Still to decide")[2]
    assert taskv3.cassette("failed").steps[-1].page == old.steps[-1].page


def test_another_page_is_one_entry_that_only_its_id_accepts(results_of):
    old = visiting(START, page("/shop", SHOP), page("/cart", ['text "1 item"']))
    new = visiting(START, page("/login", ['button "Log in"']), page("/cart", ['text "Empty"']))
    taskv3 = results_of(lost=(old, new))
    (entry,) = taskv3.open()
    assert (entry["before"], entry["after"]) == ('url "/shop"', 'url "/login"')
    assert entry["note"].startswith("This is another page, which lacks 8 of the 8")
    taskv3("accept", "--all", "--kind", "text,removed")
    assert taskv3.cassette("lost") == old


def test_what_changed_before_the_failure_is_still_listed():
    new = failing()
    new = new.with_steps(
        [*visiting(page("/", ['link "Go"', 'link "Blog"']), START).steps[:2], new.steps[2]]
    )
    found = entries(visiting(START, page("/shop", SHOP)), new)
    assert [one.kind for one in found] == ["request", "added"]


def test_a_lost_layout_accounts_for_what_it_shows_but_not_for_other_words():
    def shop(width, *lines):
        start, end = visiting(page("/", lines)).steps
        findings = (Effect("layout", "widths", {"form": width}),)
        end = replace(end, checkpoint=replace(end.checkpoint, findings=findings))
        return visiting(START).with_steps([start, end])

    found = entries(shop("30", 'text "Tea $4"'), shop("99", 'link "Skip"', 'text "Tea $5"'))
    assert [(one.kind, one.followers) for one in found] == [("layout", 1), ("text", 0)]


def test_a_missing_picture_or_a_new_address_hides_nothing():
    old = visiting(START, page("/shop", SHOP))
    new = with_effects(
        visiting(START, page("/store", SHOP[1:])), Effect("request", "GET /a.png → 404")
    )
    found = entries(old, new)
    assert [one.kind for one in found] == ["request", "removed", "text", "text"]
    assert not any(one.is_cause for one in found)


def test_a_change_is_one_entry_whether_or_not_a_dialog_covers_it(results_of):
    plain, covered = (
        (
            visiting(page("/", [f'link "Go"{state}'])),
            visiting(page("/", [f'link "Go"{state}', f'link "Help"{state}'])),
        )
        for state in ("", " covered")
    )
    taskv3 = results_of(plain=plain, covered=covered)
    (entry,) = taskv3.open()
    assert (entry["after"], entry["id"]) == ('link "Help"', entries(*covered)[0].id)
    taskv3("accept", entry["id"])
    assert (taskv3.cassette("plain"), taskv3.cassette("covered")) == (plain[1], covered[1])


def test_our_own_labels_are_not_listed_and_go_with_the_last_change(results_of):
    old = visiting(page("/", ['heading "A"', 'heading "B"', 'link "Guide"']))
    lines = ['heading "A"', 'link "Guide" within="A"', 'heading "B"', 'link "Guide" within="B"']
    new = visiting(page("/", lines))
    taskv3 = results_of(twin=(old, new))
    (entry,) = taskv3.open()
    taskv3("accept", entry["id"])
    assert taskv3.cassette("twin") == new
    assert [one.id for one in listed(("", c) for c in changes_of(old, new))] == [entry["id"]]


def test_a_line_that_ran_out_during_the_wait_is_listed_only_if_nothing_else_is():
    def expired(*lines):
        start, end = visiting(page("/", lines)).steps
        toasts = page("/", ['alert "Saved"']).elements
        end = replace(end, checkpoint=replace(end.checkpoint, messages=toasts))
        return visiting(START).with_steps([start, end])

    old = visiting(page("/", ['text "Ada"', 'alert "Saved"']))
    assert [one.changes[0].after for one in entries(old, expired('text "Ben"'))] == ['text "Ben"']
    assert len(entries(old, expired('text "Ada"'))) == 2


def test_a_label_that_is_all_that_changed_is_still_there_to_decide():
    assert len(on_one_page(['link "Go" within="A"'], ['link "Go" within="B"'])) == 1


@pytest.mark.parametrize(
    ("before", "after", "is_offered"),
    [
        ("Shop v2.4", "Shop v2.5", True),
        ("Powered by Shop 7.0.10", "Powered by Shop 7.1.0", True),
        ("Build 4f2a", "Build 91bc", True),
        ("Total 2.40", "Total 2.50", False),
        ("Due 05.03.24", "Due 06.03.24", False),
        ("Shop v2.4", "Store v2.5", False),
    ],
)
def test_only_a_version_number_gets_an_offer_to_ignore_it(before, after, is_offered):
    found = on_one_page([f'text "{before}"'], [f'text "{after}"'])
    commands = [command for _, command in commands_for(found)]
    assert (f"taskv3 ignore {found[0].id}" in commands) is is_offered


def test_the_riskiest_entries_come_first_and_none_is_called_harmless():
    kinds = ["request", "download", "error", "layout", "message", "state", "text", "added"]
    found = listed(("test", ShownChange(kind, "", kind)) for kind in sorted(kinds))
    assert [one.kind for one in found] == kinds
    assert commands_for(found)[0][0] == "the state, text and added changes are meant"


@pytest.mark.parametrize(
    ("frame", "source"),
    [
        ("startMenu (http://a.test:81/js/menu.js?key=k:3:14)", "startMenu in /js/menu.js:3"),
        ("async Menu.open (https://a.test/menu.js:1:1)", "Menu.open in /menu.js:1"),
        ("http://a.test/cart:12:5", "/cart:12"),
    ],
)
def test_an_error_names_the_first_script_of_its_stack(frame, source):
    stack = (
        f"Error: at home\n    at JSON.parse (<anonymous>)\n    at {frame}\n    at http://a/b:1:1"
    )
    assert source_in(stack) == f"It comes from {source}."
