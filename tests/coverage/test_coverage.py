"""`taskv3 coverage`, on cassettes that are written here as the lines of their pages."""

import json
import textwrap
from pathlib import Path

import pytest

from pytest_taskv3.cassette import files
from pytest_taskv3.cassette.log import Log
from pytest_taskv3.cassette.model import Event, RecordedCall
from pytest_taskv3.cli.main import main
from pytest_taskv3.loop.conversation import Reply, Usage
from pytest_taskv3.page.element import parse_line, parse_lines
from pytest_taskv3.page.state import Checkpoint, Locator, PageState
from tests.project import ROOT

SITE = "http://127.0.0.1:<<port1>>"


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def record(name, *pages, tool="click", result="ok", by_css=False):
    """Each page is its path and its lines, of which the agent acts on those that start with `*`."""
    log = Log()
    log.add_step(Event("task", "", {"goal": "Look around"}))
    for path, text in pages:
        lines = [line.strip() for line in text.splitlines()]
        elements = parse_lines("\n".join(line.lstrip("*") for line in lines))
        seen = Checkpoint(PageState(SITE + path, "", tuple(elements)))
        targets = [parse_line(line[1:]) for line in lines if line.startswith("*")]
        for target in targets or [None]:
            call, facts = RecordedCall(tool, {"selector": "#it"}), {}
            if target and by_css:
                facts = {"target": target.label}
            elif target:
                call = call.aimed_at({"selector": Locator.of(target)})
            log.add_answer(Reply("", [call], Usage()), "scripted")
            log.add_step(Event(result, tool, facts), seen)
    files.save({Path(f"tests/__taskv3__/test_it/{name}.cassette.yaml"): log.cassette()}, {})


@pytest.fixture
def coverage(capsys):
    def run(*arguments):
        assert main(["coverage", "--json", *arguments]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def unused(data):
    return {page["url"]: page["unused"] for page in data["pages"]}


def links(*paths, after=""):
    return "".join(f'link "{path.rpartition("/")[2]}" href="{path}"\n{after}\n' for path in paths)


def test_pages_their_tests_and_their_gaps(coverage):
    home = """
        link "Help" href="/help"
        *link "Log out" href="/logout"
        link "Contact" href="contact/"
        link "Elsewhere" href="https://example.test/"
        link "Write" href="mailto:ada@example.test"
        button "Later" disabled
    """
    form = '*textbox "Name"\ntextbox "Line 1"\ntextbox "Line 2"\nbutton "Send"'
    record("test_a[chromium]", ("/", home), ("/contact", form))
    record("TestB.test_b[1.5]~2", ("/contact?sent=1#top", '*button "Send"\nbutton "Undo"'))
    first, second = "tests/test_it.py::TestB::test_b[1.5]", "tests/test_it.py::test_a[chromium]"
    fields = ['textbox "Line 1"', 'textbox "Line 2"', 'button "Undo"']
    data = coverage()
    data["pages"][0]["unused"].sort(key=fields.index)
    assert data == {
        "pages": [
            {"url": "/contact", "tests": [first, second], "unused": fields},
            {"url": "/", "tests": [second], "unused": ['link "Help"', 'link "Contact"']},
        ],
        "unvisited": ["/help"],
        "controls": {"used": 3, "total": 8},
    }
    assert coverage("tests/test_it.py") == coverage("tests", ".") == coverage()


@pytest.mark.parametrize(
    ("how", "is_use"),
    [
        ({"by_css": True}, True),
        ({"tool": "hover"}, True),
        ({"tool": "get_html"}, False),
        ({"result": "error"}, False),
        ({"result": "refused"}, False),
    ],
)
def test_only_an_action_that_worked_is_a_use(how, is_use, coverage):
    record("test_a", ("/", '*button "Pay"'), **how)
    assert coverage()["controls"] == {"used": is_use, "total": 1}


@pytest.mark.parametrize(
    ("paths", "routes"),
    [
        (
            ["/orders/7/edit", "/orders/<<value1>>/edit", "/orders/INV-1017/edit"],
            ["/orders/{id}/edit"],
        ),
        (["/f/9f8c2a1e-53b7-4c0d-a1f2-77e0b6d4c3aa", "/f/5f2b9c0ae1d4"], ["/f/{id}"]),
        (["/f/1.pdf", "/f/2.pdf"], ["/f/{id}.pdf"]),
        (["/#/users/1", "/#/users/2?tab=a", "/#/about"], ["/#/about", "/#/users/{id}"]),
        (["/v1/step-1", "/v1/step-2"], ["/v1/step-1", "/v1/step-2"]),
    ],
)
def test_addresses_that_differ_by_an_id_are_one_page(paths, routes, coverage):
    record("test_a", *((path, "") for path in paths))
    assert sorted(unused(coverage())) == routes


TEAS = ("/teas/assam", "/teas/earl-grey", "/teas/sencha")
BUY = 'button "Buy"'


@pytest.mark.parametrize(
    ("listing", "pages", "unvisited"),
    [
        (links(*TEAS, after='text "£6"'), [BUY], []),
        (links(*TEAS), [BUY, BUY], []),
        (links("/teas/new") + links(*TEAS, after='text "£6"'), [BUY], ["/teas/new"]),
    ],
)
def test_a_word_is_an_id_in_a_list_of_like_things(listing, pages, unvisited, coverage):
    record("test_a", ("/teas", listing), *zip(TEAS, pages, strict=False))
    data = coverage()
    assert (sorted(unused(data)), data["unvisited"]) == (["/teas", "/teas/{id}"], unvisited)


@pytest.mark.parametrize("pages", [[BUY], [BUY, 'button "Sell"'], [links(*TEAS), links(*TEAS)]])
def test_a_word_is_no_id_in_a_menu_or_where_nothing_shows_it(pages, coverage):
    record("test_a", ("/teas", links(*TEAS)), *zip(TEAS, pages, strict=False))
    assert coverage()["unvisited"] == list(TEAS[len(pages) :])


@pytest.mark.parametrize(
    ("row", "controls"),
    [
        ('button "Remove" within="NAME"', 1),
        (
            'link "NAME" href="/items/NUMBER"\nlink "Edit" within="NAME" href="/items/NUMBER/edit"',
            2,
        ),
        ('text "NAME £4"\nbutton "Remove NAME"', 1),
        ('text "NAME | 4"\nbutton "Remove NAME"\nbutton "Move NAME up"', 2),
        ('checkbox "NAME"\nbutton "Delete" within="NAME"', 2),
        ('clickable "NAME | 4"', 1),
        ('option "NAME"', 1),
        ('button "Page NUMBER"', 1),
        ('link "NAME" href="/?city=NAME"\nlink "NUMBER" href="/?page=NUMBER"', 2),
    ],
)
def test_the_rows_of_a_list_are_one_control(row, controls, coverage):
    names = ["Blue mug", "Teapot", "Spoon"]
    rows = [row.replace("NAME", name).replace("NUMBER", str(n)) for n, name in enumerate(names)]
    rows[1] = textwrap.indent(rows[1], "*", lambda line: not line.startswith("text"))
    record("test_a", ("/", "\n".join(rows)), ("/", rows[0].replace(' within="Blue mug"', "")))
    assert coverage()["controls"] == {"used": controls, "total": controls}


def test_a_menu_is_told_once_and_the_largest_gap_first(capsys):
    def page(path, own):
        head = 'link "Home" href="/"\nlink "Jobs" href="/jobs"\nbutton "Log out"\nheading "Hi"'
        return path, f'{head}\n{own}\nbutton "Feedback"'

    rows = 'checkbox "Pick" within="A"\ncheckbox "Pick" within="B"\nbutton "\\u001b[2J"'
    record("test_a", page("/", ""), page("/a", '*button "Save"'), page("/c", ""))
    record("test_b", page("/b", f'button "Save"\n{rows}\nlink "Name" href="/b?sort=name"'))
    assert main(["coverage"]) == 0
    assert capsys.readouterr().out == textwrap.dedent("""\
        Tests use 1 of 9 controls (11%) on 4 pages.

        1 page that no test visits:
          /jobs, by link "Jobs" on /

        4 unused controls on /b, which is visited by tests/test_it.py::test_b:
          button "Save"
          checkbox "Pick" and 1 like it
          button "\\u001b[2J"
          link "Name" → ?sort=…

        3 unused controls on several pages:
          link "Home" → /, on / and 3 more
          button "Log out", on / and 3 more
          button "Feedback", on / and 3 more

        3 pages with no other gap:
          /
          /a
          /c
        """)


def test_the_cassette_of_a_third_party_app(coverage):
    data = coverage(str(ROOT / "tests" / "django_admin"))
    labels = [label for page in data["pages"] for label in page["unused"]]
    assert labels.count('button "Log out"') == 1
    assert sum("Select this object" in label for label in labels) == 1
    assert [url for url in unused(data) if url.endswith("/{id}/change/")]
    assert [url for url in data["unvisited"] if url.endswith("/{id}/delete/")]


def test_no_cassette_and_a_damaged_one_are_errors(capsys):
    record("test_a", ("/", ""))
    Path("tests/pyvenv.cfg").touch()
    assert main(["coverage"]) == main(["coverage", "nowhere"]) == 2
    assert capsys.readouterr().err.count("There is no cassette at") == 2
    Path("bad.cassette.yaml").write_text("taskv3_cassette: 3\n")
    assert main(["coverage"]) == 2
    assert "bad.cassette.yaml" in capsys.readouterr().err
