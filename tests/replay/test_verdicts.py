"""Faults that a green replay must rule out, and recordings that must not be born red."""

import uuid

import pytest

from pytest_taskv3 import step
from pytest_taskv3.cassette import files
from pytest_taskv3.replay.amending import amended
from pytest_taskv3.replay.differences import changes_between, same_behaviour
from pytest_taskv3.report.snapshot import render
from tests.replay.conftest import SAVE

SENDING = """<button onclick="run()">Save</button><p id=out></p><script>
const post = (path) => fetch(path, {method: "POST", body: "14"});
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
async function run() { await post("/cart"); %s; out.append("Paid") }</script>"""
TWICE = [("request", "POST /pay → 200", "POST /pay → 200 (sent more than once)")]


def test_a_write_that_is_sent_again_is_a_change(play, site):
    site.add("/pay", ""), site.add("/cart", "")
    play(SENDING % "await post('/pay')")
    for between in ("", "await pause(700)"):
        replay = play(SENDING % f"await post('/pay'); {between}; await post('/pay')")
        assert replay.changes == TWICE
    assert "## Repeated requests\n\n```text\nPOST /pay → 200\n" in render(replay.outcome, "", str)


def test_a_write_that_was_recorded_as_a_poll_may_come_any_number_of_times(play, site):
    site.add("/status", ""), site.add("/cart", "")
    poll = "for (let n = 0; n < %d; n++) { await post('/status'); await pause(50) }"
    recording = play(SENDING % (poll % 3))
    for times in (1, 5):
        replay = play(SENDING % (poll % times))
        assert replay.changes == []
        assert render(replay.outcome, "", str) == render(recording.outcome, "", str)


@pytest.mark.parametrize("twice", ["await post('/pay'); await", "post('/pay'); await"])
def test_a_write_that_was_recorded_twice_replays_at_any_pace(play, site, twice):
    site.add("/pay", "Paid", body_delay=0.1), site.add("/cart", "")
    play(SENDING % f"{twice} post('/pay')")
    site.add("/pay", "Paid", delay=0.4)
    assert play(SENDING % "await post('/pay'); await post('/pay')").changes == []


def orders(sent, shown):
    ids = [uuid.uuid4(), uuid.uuid4()]
    return f"""<p>Mug {ids[0]}</p><p>Bowl {ids[1]}</p><button onclick="run()">Save</button>
    <p id=out></p><script>async function run() {{
      await fetch("/cancel", {{method: "POST", body: JSON.stringify({{order: "{ids[sent]}"}})}});
      out.append("Cancelled {ids[shown]}") }}</script>"""


def test_another_rows_id_is_a_change_whether_it_is_sent_or_shown(play, site):
    site.add("/cancel", "")
    recorded = files.from_text(play(orders(0, 0)).saved, "c")
    assert play(orders(0, 0)).changes == []
    sent = 'POST /cancel → 200 order="<<uuid%d>>"'
    assert play(orders(1, 0)).changes == [("request", sent % 1, sent % 2)]
    replay = play(orders(0, 1))
    shown = 'text "Cancelled <<uuid%d>>"'
    assert replay.changes == [("message", shown % 1, shown % 2)]

    accepted = amended(recorded, replay.playback.amendments)
    assert [c.id for c in changes_between(recorded, accepted)] == [replay.playback.changes[0].id]
    assert not same_behaviour(recorded, accepted)


def test_an_id_in_a_line_that_changed_keeps_its_name(play):
    html = """<p>%s ID</p><button onclick="out.append('Kept ID')">Save</button><p id=out>"""
    play(html.replace("ID", str(uuid.uuid4())) % "Order")
    replay = play(html.replace("ID", str(uuid.uuid4())) % "Basket")
    assert replay.changes == [("text", 'text "Order <<uuid1>>"', 'text "Basket <<uuid1>>"')]


def test_a_changed_answer_is_a_message_however_alike_it_is(play):
    html = """<p>%s</p><button onclick="out.innerHTML = '%s'">Save</button><div id=out></div>"""
    play(html % ("Version one", "Your payment was accepted."))
    for answer, kinds in [("Your payment was declined.", ["message"]), ("", ["message"])]:
        assert [kind for kind, *_ in play(html % ("Version one", answer)).changes] == kinds
    replay = play(html % ("Version two", "Your payment was accepted."))
    assert [kind for kind, *_ in replay.changes] == ["text"]


def test_a_run_with_a_pinned_time_replays(play, site):
    site.add("/log", "")
    html = """<button onclick="send()">Save</button><script>const send = () =>
    fetch("/log", {method: "POST", body: JSON.stringify({now: %d, yesterday: 2})})</script>"""
    assert "now: 1, yesterday: 2" in play(html % 1, now="2030-01-31T09:00").saved
    assert play(html % 1, now="2030-01-31T09:00").changes == []
    assert len(play(html % 3, now="2030-01-31T09:00").changes) == 1


@pytest.mark.parametrize("mode", ["replay", "record"])
def test_a_call_that_was_refused_for_a_stale_ref_is_not_made(play, site, mode):
    site.add("/next", "<a href=/home>Home</a><h1>Saved</h1>")
    html = "<a href=/home>Home</a><form action=/next><button>Save</button></form>"
    turns = [SAVE[0], [SAVE[1], step.click("link", "Home"), step.observe()]]
    play(html, turns)
    replay = play(html, turns, mode)
    assert [action.error_class for action in replay.outcome.actions] == [None, "stale_ref"]
    assert (replay.changes, replay.saved, "Saved" in replay.text) == ([], None, True)
