"""A date picker that opens on the present replays on any later day."""

import re
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from pytest_taskv3 import Taskv3Error, step
from pytest_taskv3.cassette import files
from pytest_taskv3.noise.calendars import shows_present

PICK = [step.observe(), step.click("button", "15"), step.click("button", "Save")]


def picker(month="new Date()", columns=7, sends="chosen", heading="<h2>${title}</h2>"):
    return f"""<main></main><button onclick="send()">Save</button><script>
    const today = new Date(), shown = {month}, main = document.querySelector("main");
    const on = (day) => new Date(shown.getFullYear(), shown.getMonth(), day);
    let chosen, cells = "<span></span>".repeat(on(1).getDay());
    for (let day = 1; on(day).getMonth() === shown.getMonth(); day++) {{
      const current = on(day).toDateString() === today.toDateString();
      cells += `<button aria-current=${{current}}
        onclick="chosen = on(${{day}})">${{day}}</button>`;
    }}
    const title = shown.toLocaleDateString("de", {{month: "long", year: "numeric"}});
    main.innerHTML = `{heading}
      <div style="display: grid; grid-template-columns: repeat({columns}, 3em)">${{cells}}</div>`;
    const send = () => fetch("/save", {{method: "POST", body: JSON.stringify(
      {{day: {sends}, at: new Date(), isDate: today.constructor === Date}})}});
    </script>"""


def days_later(days):
    """Stands in for the machine's clock, under the plugin's own script."""
    source = f"""{{
      const Real = Date, time = () => Real.now() + {days} * 864e5;
      window.Date = class extends Real {{
        constructor(...given) {{ super(...(given.length ? given : [time()])) }}
        static now = time;
      }}
    }}"""

    def prepare(page):
        page.context.add_init_script(source)
        page.reload()

    return prepare


@pytest.fixture
def play(play, site):
    site.add("/save", "")
    return play


@pytest.mark.parametrize("days", [1, 45, 400])
def test_it_replays_on_a_later_day(play, days):
    assert re.search(r"^clock: '?20\d\d-.* UTC", play(picker(), PICK).saved, re.MULTILINE)
    assert play(picker(), PICK, prepare=days_later(days)).changes == []


@pytest.mark.parametrize(
    "heading",
    [
        "<button aria-label='Choose a month'>${title}</button>",
        "<input aria-label=Month value='${title}'>",
    ],
)
def test_the_month_may_stand_in_a_control(play, heading):
    assert "\nclock:" in play(picker(heading=heading), PICK).saved


def test_a_wrong_day_is_still_caught_and_the_failure_tells_of_the_clock(play):
    play(picker(), PICK)
    replay = play(picker(sends="on(chosen.getDate() + 1)"), PICK, prepare=days_later(45))
    assert [kind for kind, *_ in replay.changes] == ["request"]
    assert "clock was set back" in str(replay.playback.drift)


@pytest.mark.parametrize(
    ("recorded", "replayed"),
    [
        ("a few seconds ago", "in a month"),
        ("less than a minute ago", "in about 2 hours"),
        ("1 minute ago", "45 days from now"),
        ("vor 2 Sekunden", "in 45 Tagen"),
        ("il y a 2 secondes", "demain"),
    ],
)
def test_what_the_server_just_made_lies_ahead_of_that_clock(play, recorded, replayed, monkeypatch):
    html = picker() + "<p>Note, %s</p><p>Due in %d days</p>"
    play(html % (recorded, 3), PICK)
    later = SimpleNamespace(now=lambda zone: datetime.now(zone) + timedelta(45))
    monkeypatch.setattr("pytest_taskv3.noise.ages.datetime", later)
    assert play(html % (replayed, 3), PICK).changes == []
    assert [kind for kind, *_ in play(html % (replayed, 4), PICK).changes] == ["text"]


def test_without_a_calendar_an_age_may_not_lie_ahead(play):
    html = "<p>Saved %s</p><button>Save</button>"
    play(html % "2 minutes ago")
    assert len(play(html % "in 2 hours").changes) == 1


def test_healing_keeps_the_clock(play):
    recorded = files.from_text(play(picker(), PICK).saved, "cassette")
    healed = play("<a href=/help>Help</a>" + picker(), PICK, "heal", prepare=days_later(45))
    assert healed.playback.to_save.clock == recorded.clock


@pytest.mark.parametrize(
    ("html", "options"),
    [
        (picker("new Date(2019, 4, 1)"), {}),
        (picker(columns=1), {}),
        (picker(columns=10), {}),
        (picker(), {"now": datetime.now(UTC)}),
        (picker(), {"prepare": lambda page: page.clock.install()}),
        (picker(), {"ignore": ["main"]}),
    ],
    ids=["a fixed month", "a list", "a grid", "now", "page.clock", "ignored"],
)
def test_the_clock_is_otherwise_left_alone(play, html, options):
    assert "\nclock:" not in play(html, [PICK[0], PICK[2]], **options).saved


def test_a_damaged_clock_is_named_by_its_line(play):
    saved = re.sub(r"(?m)^clock: .*", "clock: tomorrow", play(picker(), PICK).saved)
    with pytest.raises(Taskv3Error, match=r"4.*expected a time such as"):
        files.from_text(saved, "cassette")


@pytest.mark.parametrize(
    ("text", "is_present"),
    [
        ("December 2026", True),
        ("Month: Dec\nYear: 2026", True),
        ("janvier 2027", True),
        ("декабрь 2026 г.", True),
        ("2026年12月", True),
        ("12/2026", True),
        ("December", True),
        ("December 2031", False),
        ("March 2026\n10 | 11 | 12", False),
        ("2026年2月", False),
        ("Decks 2026", False),
    ],
)
def test_which_months_are_the_present(text, is_present):
    assert shows_present(text, datetime(2026, 12, 20, tzinfo=UTC)) is is_present
