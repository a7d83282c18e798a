"""How often a write is sent: counted exactly, unless it is a poll or an autosave."""

import itertools

import pytest

from pytest_taskv3 import step
from pytest_taskv3.cassette import files
from pytest_taskv3.replay.amending import amended
from pytest_taskv3.report.snapshot import render
from tests.replay.conftest import SAVE

SENDING = """<button onclick="run()">Save</button><button onclick="leave()">Leave</button>
<input aria-label=Note oninput="typed(this.value)"><p id=out></p><script>
const send = (method, path, body) => fetch(path, {method, body: JSON.stringify(body)});
const post = (path) => send("POST", path), put = (text, id) => send("PUT", "/note", {id, text});
const pause = (ms = 30) => new Promise((done) => setTimeout(done, ms));
const ask = async () => (await post("/job")).text();
const askByXhr = () => new Promise((done) => {
  const xhr = new XMLHttpRequest();
  xhr.onload = () => done(xhr.response); xhr.open("POST", "/job"); xhr.send() });
async function run() { %s; out.append("Done") }
async function leave() { %s; out.append("Left") }
const typed = (text) => { %s }</script>"""


def page(run="", leave="", typed=""):
    return SENDING % (run, leave, typed)


def times(before, after, subject="POST /pay → 200"):
    return [("request", f"{subject} (times)={before}", f"{subject} (times)={after}")]


@pytest.fixture(autouse=True)
def _routes(site):
    numbers = itertools.count(1)
    site.add("/pay", lambda: f'{{"charge": "ch_{next(numbers)}", "paid": true}}')
    site.add("/note", "")


def test_a_write_that_is_sent_again_is_a_change(play):
    pay = "await (await post('/pay')).json();"
    recorded = files.from_text(play(page(pay)).saved, "cassette")
    for twice in (f"post('/pay'); {pay}", pay * 2, f"{pay} await pause(300); {pay}"):
        replay = play(page(twice))
        assert replay.changes == times(1, 2)
    assert "requests\n\n```text\nPOST /pay → 200 (times)=2\n" in render(replay.outcome, "", str)
    (accepted,) = amended(recorded, replay.playback.amendments).steps[-1].checkpoint.effects
    assert (accepted.fields, accepted.sent) == ({"(times)": 2}, "counted")


@pytest.mark.parametrize(
    "write",
    [
        "await post(path)",
        "await (await post(path)).text(); await fetch('/note')",
        "await new Promise((done) => { const xhr = new XMLHttpRequest();"
        "xhr.onloadend = done; xhr.open('POST', path); xhr.send() })",
    ],
)
def test_writes_that_trade_places_are_a_change(play, write):
    chain = "for (const path of %s) {" + write + "}"
    recorded = files.from_text(play(page(chain % ["/note", "/pay"])).saved, "cassette")
    assert play(page(chain % ["/note", "/pay"])).changes == []
    replay = play(page(chain % ["/pay", "/note"]))
    assert sorted(replay.changes) == [
        ("request", "POST /note → 200 (order)=1", "POST /note → 200 (order)=2"),
        ("request", "POST /pay → 200 (order)=2", "POST /pay → 200 (order)=1"),
    ]
    accepted = amended(recorded, replay.playback.amendments).steps[-1].checkpoint.effects
    assert sorted(e.line for e in accepted) == ["POST /note → 200 (order)=2", "POST /pay → 200"]


@pytest.mark.parametrize(("dropped", "now"), [(0, 1), (1, 2)])
def test_a_write_that_no_longer_waits_for_the_last_is_a_change(play, site, dropped, now):
    def chain(dropped=None):
        writes = [f"{'await ' * (at != dropped)}post('/{at}');" for at in range(3)]
        return play(page("".join(writes)))

    for at in range(3):
        site.add(f"/{at}", "")
    chain()
    early = f"POST /{dropped + 1} → 200 (order)="
    assert chain(dropped).changes[0] == ("request", f"{early}{now + 1}", f"{early}{now}")


def test_a_write_may_wait_for_a_write_and_a_read(play, site):
    def run(slow):
        for path in ("/a", "/b"):
            site.add(path, "", delay=0.3 if path == slow else 0)
        both = "await Promise.all([post('/a'), fetch('/b')])"
        return play(page(f"{both}; post('/note'); await post('/pay')"))

    run(slow="/a")
    assert run(slow="/b").changes == []


def test_chains_of_writes_may_overtake_one_another(play, site):
    def chains(slow):
        for path in ("/a", "/b", "/c", "/d"):
            site.add(path, "", delay=0.3 if path == slow else 0)
        both = "[post('/a').then(() => post('/b')), post('/c')]"
        return play(page(f"await Promise.all({both}); await post('/d')"))

    chains(slow="/a")
    assert chains(slow="/c").changes == []


def test_a_write_that_was_recorded_twice_is_sent_twice_at_any_pace(play, site):
    pay = "await post('/pay');"
    play(page(f"post('/pay'); {pay}"))
    assert play(page(pay)).changes == times(2, 1)
    assert play(page(pay * 3)).changes == times(2, 3)
    site.add("/pay", "Paid", delay=0.3)
    assert play(page(pay * 2)).changes == []


def test_writes_that_differ_only_in_their_time_may_be_equal_or_not(play):
    twice = "const at = Date.now(); for (const n of %s) await send('POST', '/pay', {at: new Date(at + n)})"  # noqa: E501
    play(page(twice % [0, 0]))
    assert play(page(twice % [0, 1])).changes == []


@pytest.mark.parametrize("then", ["", "await pause()"])
def test_a_long_id_tells_two_writes_apart(play, then):
    both = "for (const id of %s) { await post('/pay?id=' + id); " + then + "}"
    play(page(both % [9000000001, 9000000003]))
    gone, new = play(page(both % [9000000002, 9000000003])).changes
    assert (gone[1], new[2]) == ("POST /pay?id=9000000001 → 200", "POST /pay?id=9000000002 → 200")


@pytest.mark.parametrize(("ask", "recorded"), [("ask", 1), ("askByXhr", 1), ("ask", 3)])
def test_a_job_may_be_asked_after_any_number_of_times(play, site, ask, recorded):
    def run(asks):
        answers = iter([*["running"] * (asks - 1), "done"])
        site.add("/job", lambda: next(answers))
        deck = play(page(f"while (await {ask}() != 'done') await pause()"))
        return deck.changes, render(deck.outcome, "", str)

    assert run(recorded) == run(4 - recorded)


def test_a_second_write_that_the_click_has_timed_is_no_poll(play, site):
    answers = iter(["paid", "paid", "paid once more"])
    site.add("/job", lambda: next(answers))
    play(page("await ask()"))
    assert play(page("setTimeout(ask, 300); await ask()")).changes == times(1, 2, "POST /job → 200")


def test_an_interval_may_ask_after_a_job(play, site):
    answers = iter(["done", "running", "done"])
    site.add("/job", lambda: next(answers))
    asking = """await new Promise((done) => { const timer = setInterval(async () => {
      if (await ask() == 'done') done(clearInterval(timer)) }, 300) })"""
    play(page(asking))
    assert play(page(asking)).changes == []


def test_a_poll_may_carry_a_random_number(play, site):
    answers = iter(["running", "running", "done"])
    site.add("/job", lambda: next(answers))
    ask = "(await post('/job?r=' + Math.floor(3e9 + Math.random() * 6e9))).text()"
    assert len(play(page(f"while (await {ask} != 'done') await pause()")).outcome.requests) == 1


def test_a_field_that_is_newly_sent_empty_needs_a_new_control_to_be_harmless(play):
    play(page("await send('PATCH', '/note', {name: 'Ada'})"))
    wiping = page("await send('PATCH', '/note', {name: 'Ada', roles: []})")
    assert [kind for kind, *_ in play(wiping).changes] == ["request"]
    with_field = play("<select aria-label=Roles multiple></select>" + wiping)
    assert [kind for kind, *_ in with_field.changes] == ["added", "added"]


def test_a_cassette_that_did_not_count_takes_any_count(play, monkeypatch):
    monkeypatch.setattr("pytest_taskv3.run.setup.ALL_CHECKS", ())
    play(page("post('/pay'); await post('/pay')"))
    monkeypatch.undo()
    more = """await post('/pay'); await fetch('/pay', {method: 'POST', headers: {'X-Shop': 'a'}});
    navigator.sendBeacon('/note')"""
    assert play(page(more)).changes == []


def test_a_put_that_a_click_sends_is_counted(play):
    play(page("await put('Tea')"))
    twice = play(page("await put('Tea'); await put('Tea')"))
    assert twice.changes == times(1, 2, "PUT /note → 200")
    wrong_first = play(page("await put(''); await put('Tea')"))
    assert wrong_first.changes == [("request", "", 'PUT /note → 200 text=""')]


def test_only_the_last_draft_of_an_autosave_counts(play):
    drafts = "for (const [id, text] of %s) { await pause(); await put(text, id) }"
    play(page(drafts % [[1, "T"], [1, "Tea"], [2, "Milk"]]))
    assert play(page(drafts % [[1, "Tea"], [2, "M"], [2, "Mi"], [2, "Milk"]])).changes == []
    assert play(page(drafts % [[1, "Tea"], [1, "T"], [2, "Milk"]])).changes == [
        ("request", 'PUT /note → 200 text="Tea"', 'PUT /note → 200 text="T"')
    ]


def test_typing_may_store_any_number_of_drafts(play):
    turns = [step.observe(), step.type("textbox", "Note", "Tea")]
    play(page(typed="put(text)"), turns)
    assert play(page(typed="put('T'); put(text)"), turns).changes == []


AUTOSAVE = "await pause(); await put('Tea');"
LEAVE = [*SAVE, step.click("button", "Leave")]


def test_an_autosave_may_store_the_same_draft_again(play):
    recording = play(page(AUTOSAVE), LEAVE)
    replay = play(page(AUTOSAVE, AUTOSAVE), LEAVE)
    assert (replay.changes, replay.outcome.requests) == ([], recording.outcome.requests)
    assert play(page(AUTOSAVE, AUTOSAVE.replace("Tea", "Milk") * 2), LEAVE).changes == [
        ("request", "", 'PUT /note → 200 text="Milk"')
    ]


def test_a_recorded_draft_is_required_though_it_repeats_the_one_before(play):
    play(page(AUTOSAVE, AUTOSAVE), LEAVE)
    replay = play(page(AUTOSAVE, AUTOSAVE), LEAVE)
    assert (replay.changes, len(replay.outcome.requests)) == ([], 2)
    assert play(page(AUTOSAVE), LEAVE).changes == [("request", 'PUT /note → 200 text="Tea"', "")]


REMOVE = "await send('DELETE', '/note');"


@pytest.mark.parametrize(
    ("first", "second", "broken"),
    [(AUTOSAVE + REMOVE, "", AUTOSAVE), (AUTOSAVE, REMOVE, AUTOSAVE + REMOVE + AUTOSAVE)],
)
def test_an_autosave_must_not_bring_a_note_back(play, first, second, broken):
    play(page(first, second), LEAVE)
    changes = play(page(first, broken), LEAVE).changes
    assert changes == [("request", "", 'PUT /note → 200 text="Tea"')]


@pytest.mark.parametrize(("delay", "pause"), [(0.12, ""), (0, "await pause(120)")])
def test_a_chain_of_requests_is_waited_for_however_long_it_takes(play, site, delay, pause):
    """The page has 2 s here, and the chain takes more than three times that."""
    site.add("/pay", "", delay=delay)
    chain = page(f"for (let n = 0; n < 60; n++) {{ await send('POST', '/pay', {{n}}); {pause} }}")
    assert len(play(chain, timeout_scale=0.2).outcome.requests) == 60
    assert play(chain, timeout_scale=0.2).changes == []


def test_a_page_that_keeps_coming_closer_is_waited_for(play):
    """It has 2 s here, sends nothing, and takes twice that on replay."""
    rows = """for (const name of "ABCDEF") {
      await pause(%d); out.insertAdjacentHTML("beforebegin", `<h2>${name}</h2>`) }"""
    play(page(rows % 10), timeout_scale=0.2)
    assert play(page(rows % 700), timeout_scale=0.2).changes == []


@pytest.mark.parametrize(("body", "start"), [("{n}", "<script>run()</script>"), ("{}", "")])
def test_a_poll_is_no_progress(play, site, monkeypatch, body, start):
    monkeypatch.setattr("pytest_taskv3.support.waiting._MOST_RENEWALS", 10**6)
    site.add("/job", "")
    rounds = f"""for (let n = 0; n < 300; n++) {{
      await pause(100); await fetch("/job?n=" + n); await send("POST", "/job", {body}) }}"""
    turns = SAVE[:1] if start else SAVE
    recording = play(page(rounds) + start, turns, timeout_scale=0.2)
    assert (recording.outcome.requests, "Done" in recording.text) == ([], False)


@pytest.mark.parametrize("again", ["", "if (false) setTimeout(preview, 3000);"])
def test_a_slow_debounce_that_sent_a_write_is_not_sat_through(play, site, again):
    site.add("/preview", "")
    typed = f"""function preview() {{ {again} post("/preview") }}
      setTimeout(preview, 3000)"""
    turns = [step.observe(), step.type("textbox", "Note", "a")]
    recorded = play(page(typed=typed), turns, timeout_scale=1).playback.to_save
    assert recorded.steps[-1].notes.fired_timers == (3000,)
    # This timer would never run out by itself.
    never = "const set = setTimeout; setTimeout = (run, ms) => set(run, ms === 3000 ? 1e9 : ms)"
    replayed = play(page(typed=typed), turns, prepare=lambda tab: tab.add_init_script(never))
    assert replayed.changes == []
