"""What a checkpoint requires of a site, and what it does not."""

import time

import freezegun
import pytest
import time_machine

from pytest_taskv3 import FunctionModel, step, tool
from pytest_taskv3.browser.reader import Reader
from pytest_taskv3.browser.site import page_state
from pytest_taskv3.replay.drift import Drift
from tests.replay.conftest import SAVE


def toast(text, lasting):
    return f"""<button>Save</button><button onclick="this.textContent = 'Left'">Leave</button>
    <script>document.querySelector("button").onclick = () => {{
      const toast = Object.assign(document.createElement("p"), {{textContent: "{text}"}});
      if ("{text}") document.body.append(toast);
      setTimeout(() => toast.remove(), {lasting});
    }}</script>"""


def test_a_toast_is_required_but_not_waited_out(play):
    turns = [*SAVE, step.click("button", "Leave")]
    recording = play(toast("Saved", 1200), turns)
    assert 'messages: [text "Saved"]' in recording.saved

    # A minute is longer than any wait.
    replay = play(toast("Saved", 60_000), turns)
    assert (replay.changes, "Saved" in replay.text) == ([], True)
    assert play(toast("", 0), turns).changes == [("message", 'text "Saved"', "")]


def passing(markup):
    return f"""<button>Save</button><div id=out></div><script>
    document.querySelector("button").onclick = () => {{
      out.innerHTML = `{markup}`;
      setTimeout(() => out.replaceChildren(), 700);
    }}</script>"""


def test_a_control_that_comes_and_goes_is_a_toast_only_if_it_shows_words(play):
    panel = '<div role=main aria-label=Main onpointerdown="1" style="height: 9em"></div>'
    play(passing(""))
    assert play(passing(panel)).changes == []
    assert play(passing('<p onclick="remove()">Not saved</p>')).changes == [
        ("message", "", 'clickable "Not saved"')
    ]


def test_a_toast_that_is_gone_before_the_page_is_read_still_counts(play):
    recording = play(toast("Saved", 700))
    assert recording.outcome.transcript[3].result.facts["appeared"] == ["Saved"]
    assert play(toast("Saved", 100)).changes == []


def test_a_new_toast_is_a_change_though_it_goes_away(play):
    play(toast("", 0))
    assert play(toast("Payment failed", 1200)).changes == [("message", "", 'text "Payment failed"')]


def test_a_timer_that_shows_nothing_has_fired_before_the_next_action(play):
    html = """<button onclick="out.append(state)">Save</button><p id=out></p>
    <script>let state = "early"; setTimeout(() => state = "ready", %d)</script>"""
    play(html % 1500)
    replay = play(html % 7500)
    assert (replay.changes, replay.text.endswith("ready")) == ([], True)


@pytest.mark.parametrize(
    "debounce",
    [
        "setTimeout(store, 300)",
        "setTimeout(() => Date.now() - typed >= 290 && store(), 300)",
        "setTimeout(function due() { left() > 0 ? setTimeout(due, left()) : store() }, 300)",
    ],
)
def test_a_debounce_has_done_its_unseen_work_before_a_form_is_sent(play, site, debounce):
    site.add("/save", "")
    html = f"""<input aria-label=Note id=note><button onclick="send()">Save</button><script>
    let typed, timer, draft = "";
    const left = () => typed + 300 - Date.now(), store = () => draft = note.value;
    const send = () => fetch("/save", {{method: "POST", body: JSON.stringify({{draft}})}});
    note.oninput = () => {{ typed = Date.now(); clearTimeout(timer); timer = {debounce} }}
    </script>"""
    turns = [SAVE[0], [step.type("textbox", "Note", "Tea"), SAVE[1]]]
    assert "draft: Tea" in play(html, turns).saved
    assert play(html, turns).changes == []


def test_what_another_test_lost_is_still_waited_for_while_the_page_works(play):
    html = """<button onclick="setTimeout(() => out.append('%s'), 550)">Save</button><p id=out>"""
    play(html % "Saved", timeout_scale=1)
    shared = {"met": set()}
    assert play(html % "", settings=shared).changes == [("message", 'text "Saved"', "")]
    late = """<button onclick="setInterval(() => out.textContent = 'Saved', 300)">Save</button>"""
    assert play(late + "<p id=out>", settings=shared, timeout_scale=1).changes == []


def test_a_slow_request_does_not_use_up_the_wait_for_what_another_test_lost(play, site):
    html = """<button onclick="save()">Save</button><p id=out></p><script>
    const pause = () => new Promise((done) => setTimeout(done, 550));
    const save = async () => { %s }</script>"""
    play(html % "out.append('Saved')")
    shared = {"met": set()}
    assert play(html % "", settings=shared).changes == [("message", 'text "Saved"', "")]
    site.add("/save", "", delay=2)
    slow = "await pause(); await fetch('/save'); await pause(); out.append('Saved')"
    assert play(html % slow, settings=shared, timeout_scale=1).changes == []


@pytest.mark.parametrize("late", ["body", "reading"])
def test_an_answer_that_the_page_has_yet_to_show_is_waited_for(play, site, monkeypatch, late):
    html = """<button onclick="out.textContent = 'Saved'; send()">Save</button><p id=out></p>
    <script>const send = async () => {
      const answer = await fetch("/save", {method: "POST"});
      out.textContent = await answer.text() }</script>"""
    site.add("/save", "Saved")
    play(html)
    if late == "body":
        site.add("/save", "Refused", body_delay=0.7)
    else:
        site.add("/save", "Refused", delay=0.3)
        glance = Reader.glance

        async def overtaken(reader, findings=None):
            """On a busy machine, the answer arrives between a reading and its comparison."""
            capture = await glance(reader, findings)
            await reader.let_time_pass(0.6)
            return capture

        monkeypatch.setattr(Reader, "glance", overtaken)
    assert play(html, timeout_scale=1).changes == [("message", 'text "Saved"', 'text "Refused"')]


def test_what_another_test_lost_is_still_waited_for_a_moment_on_a_page_at_rest(play):
    """Nothing tells that a worker is about to answer."""
    html = """<button onclick="worker.postMessage('')">Save</button><p id=out></p><script>
    const echo = "onmessage = () => setTimeout(postMessage, %d, '%s')";
    const worker = new Worker(URL.createObjectURL(new Blob([echo])));
    worker.onmessage = ({data}) => out.append(data)</script>"""
    play("<button onclick=\"out.append('Saved')\">Save</button><p id=out>")
    shared = {"met": set()}
    assert play(html % (0, ""), settings=shared).changes == [("message", 'text "Saved"', "")]
    assert play(html % (300, "Saved"), settings=shared, timeout_scale=20).changes == []


def test_the_time_that_a_script_blocks_the_page_is_not_taken_for_idle(play):
    play("<button onclick=\"out.append('Drawn')\">Save</button><p id=out>")
    html = """<button onclick="worker.postMessage('run')">Save</button><p id=out></p><script>
    const echo = "onmessage = ({data}) => setTimeout(postMessage, 150, data)";
    const worker = new Worker(URL.createObjectURL(new Blob([echo])));
    worker.onmessage = ({data}) => {
      if (data === "draw") return out.append("Drawn");
      for (const end = Date.now() + 1300; Date.now() < end; );
      worker.postMessage("draw") }</script>"""
    assert play(html, timeout_scale=1).changes == []


@pytest.mark.parametrize("slow_in", ["browser", "python"])
def test_a_page_that_is_only_slow_to_read_is_not_taken_for_busy(play, monkeypatch, slow_in):
    play("<p>Ten dollars", [])
    html = "<p>Ten euros"
    if slow_in == "browser":
        html += """<script>Object.defineProperty(document, "title", {get() {
          for (const end = Date.now() + 600; Date.now() < end; ); return "" }})</script>"""
    readings = []

    def counted(capture):
        readings.append(capture)
        time.sleep(0.6 * (slow_in == "python"))
        return page_state(capture)

    monkeypatch.setattr("pytest_taskv3.browser.site.page_state", counted)

    assert len(play(html, [], timeout_scale=1).changes) == 1
    # A busy page is waited for ten times as long as an idle one, which makes about 16 readings.
    assert len(readings) < 10


def test_a_request_that_starts_just_before_the_deadline_is_waited_for(play, site):
    html = """<button onclick="save()">Save</button><p id=out></p><script>function save() {
      const poll = setInterval(async () => {
        if (performance.now() - began < WORK) return;
        clearInterval(poll);
        await fetch("/note", {method: "POST"});
        out.append("Saved") }, 50), began = performance.now() }</script>"""
    site.add("/note", "")
    play(html.replace("WORK", "0"))

    # The page has 5 s here. Each of the two waits is shorter, and their sum is longer.
    site.add("/note", "", delay=2.8)
    assert play(html.replace("WORK", "2800"), timeout_scale=0.5).changes == []


def test_what_long_timers_did_while_the_model_thought_holds_on_replay(play, site):
    site.add("/ping", "")
    html = """<button onclick="out.append(state)">Save</button><p id=out></p><script>
    let state = "early";
    setTimeout(() => { state = "late"; out.append("Still there? ") }, 8100);
    setTimeout(() => state = "expired", 60000);
    const ping = () => fetch("/ping", {method: "POST"});
    ping(); setInterval(() => setTimeout(ping, 50), 5100)</script>"""
    turns = [*SAVE, step.finish()]
    model = FunctionModel(lambda seen: time.sleep(8.3 * (seen.turn == 2)) or turns[seen.turn - 1])
    assert play(html, model).saved.count("POST /ping") == 1
    replay = play(html)
    assert (replay.changes, replay.text.endswith("Still there? late")) == ([], True)


def test_a_button_on_a_toast_is_clicked_before_it_goes(play):
    html = """<button onclick="undo.hidden = false; setTimeout(() => undo.hidden = true, 6000)"
    >Save</button> <button id=undo hidden onclick="this.outerHTML = 'Undone'">Undo</button>"""
    turns = [SAVE[0], [SAVE[1], step.observe()], step.click("button", "Undo")]
    assert "Undone" in play(html, turns).text
    replay = play(html, turns)
    assert (replay.changes, "Undone" in replay.text) == ([], True)


def test_what_never_stands_still_is_live_and_the_rest_of_its_line_is_compared(play):
    html = """<p id=p></p><input id=box aria-label=Find><script>let n = START;
    setInterval(() => { n++; p.textContent = `Visitors ${n} today, entry PRICE`;
      box.placeholder = "Try pottery classes".slice(0, 5 + n % 12) }, 100)</script>"""

    def page(start, price):
        return html.replace("START", start).replace("PRICE", price)

    model = FunctionModel(lambda seen: step.finish())
    assert "Visitors <<live>> today, entry $4" in play(page("0", "$4"), model).saved
    assert play(page("5000", "$4"), model).changes == []
    ((kind, _, now),) = play(page("0", "$5"), model).changes
    assert (kind, now.endswith('entry $5"')) == ("text", True)


def test_a_poll_is_told_from_a_real_request_by_its_body(play, site):
    site.add("/graphql", "{}")
    html = """<button onclick="post('NAME')">Save</button><script>let n = 0;
    const post = (name) => fetch("/graphql", {method: "POST", body: JSON.stringify({name, n: 7})});
    setInterval(() => post("Unread"), PERIOD)</script>"""

    def page(name, period):
        return html.replace("NAME", name).replace("PERIOD", period)

    sent = [request.fields["name"] for request in play(page("Keep", "400"), SAVE).outcome.requests]
    assert sent == ["Keep"]
    assert play(page("Keep", "30"), SAVE).changes == []
    assert play(page("Destroy", "400"), SAVE).changes == [
        ("request", 'POST /graphql → 200 name="Keep"', 'POST /graphql → 200 name="Destroy"')
    ]


def test_a_reported_value_that_only_the_markup_had(play):
    html = "<p data-code=%s id=%s>Hello</p>"
    model = FunctionModel(
        lambda seen: [step.get_html(selector="p"), step.finish("completed", "Read.", "kiln")][
            seen.turn - 1
        ]
    )
    play(html % ("kiln", "first"), model)
    assert play(html % ("kiln", "other"), model).changes == []
    with pytest.raises(Drift, match="the model used 'kiln'"):
        play(html % ("oven", "first"), model)


@pytest.mark.parametrize("before", [[], [step.click("button", "Save")]])
@pytest.mark.parametrize("in_one_turn", [True, False])
def test_a_value_that_was_typed_from_the_page_must_still_be_there(play, before, in_one_turn):
    html = "<p>Your code is %s</p><input aria-label=Code><button>Save</button>"
    calls = [*before, step.type("textbox", "Code", "KILN")]
    turns = [step.observe(), *([calls] if in_one_turn else calls)]
    play(html % "KILN", turns)
    with pytest.raises(Drift, match="the model used 'KILN'"):
        play(html % "OVEN", turns)


@pytest.mark.parametrize("given", [{"goal": "Enter 4 March 2031"}, {"data": {"on": "2031-03-04"}}])
def test_a_value_that_the_task_gave_was_not_taken_from_the_page(play, given):
    html = "<p>Version %d</p><input aria-label=Day><button>Save</button>"
    turns = [*SAVE, step.type("textbox", "Day", "4/3/2031")]
    play(html % 4, turns, **given)
    assert play(html % 5, turns, **given).changes == [
        ("text", 'text "Version 4"', 'text "Version 5"')
    ]


def test_how_a_tool_is_to_work_was_not_taken_from_the_page(play):
    html = "<p>Version %d</p><button>Save</button>"
    turns = [*SAVE, step.click("button", "Save", count=2)]
    play(html % 2, turns)
    assert [kind for kind, *_ in play(html % 3, turns).changes] == ["text"]


def test_no_ref_reaches_the_file_however_it_was_spelled(play):
    html = """%s<button onclick="out.append('Deleted')">Delete</button>
    <button onclick="out.append('Kept')">Keep</button><p id=out>"""
    turns = [
        step.observe(),
        step.say("I will click ref=2."),
        *(step.call("click", selector=spelling) for spelling in ("2", "[ref=2]", "ref=77")),
    ]
    recording = play(html % "", turns)
    assert "ref=" not in recording.saved
    replay = play(html % "<a href=/>Sale</a>", turns)
    assert replay.changes == [("added", "", 'link "Sale" href="/"')]
    assert replay.text.endswith("KeptKept")
    assert [action.error_class for action in replay.outcome.actions] == [None, None, "not_found"]


def test_a_css_selector_that_names_another_control_breaks_the_run(play):
    html = "<button id=%s>Keep</button><button id=%s>Delete</button>"
    turns = [step.call("click", selector="#a")]
    play(html % ("a", "b"), turns)
    with pytest.raises(Drift, match='named button "Keep", and now names button "Delete"'):
        play(html % ("b", "a"), turns)


def test_replay_lists_every_change_and_healing_keeps_the_rest(play):
    html = """%s<h1>Shop</h1><p>%s</p><button name=go onclick="out.append('Done')">%s</button>
    <p id=out></p>"""
    play(html % ("", "Open daily", "Save"))
    changed = html % ("<a href=/>Sale</a>", "Open weekdays", "Store it")
    assert play(changed).changes == [
        ("added", "", 'link "Sale" href="/"'),
        ("text", 'text "Open daily"', 'text "Open weekdays"'),
        ("renamed", 'button "Save"', 'button "Store it"'),
    ]
    assert play(changed, mode="heal").saved is None
    healed = play(changed, mode="heal", settings={"has_consent": True}).saved
    assert ('selector: button "Store it"' in healed, "Save" in healed) == (True, False)
    with pytest.raises(Drift, match="Sale"):
        play(changed, settings={"stops_at_drift": True})


def test_recording_resumes_from_the_first_difference(play):
    html = "<button onclick=\"out.innerHTML = '<button>%s</button>'\">Save</button><p id=out>"
    asked = []

    def answer(seen):
        asked.append(seen.turn)
        last = step.call("click", selector="#out button")
        return [*SAVE, last, step.finish()][seen.turn - 1]

    play(html % "Next", FunctionModel(answer))
    asked.clear()
    assert play(html % "Next", FunctionModel(answer), mode="record").saved is None
    resumed = play(html % "Onward", FunctionModel(answer), mode="record")
    assert asked == [3, 4]
    assert ("Onward" in resumed.saved, "Next" in resumed.saved) == (True, False)


def test_a_tests_own_tool_is_compared_and_binds_what_it_gives(play):
    inbox = ["Order ORD-1111 is on its way"]

    @tool(read=True)
    def read_inbox():
        """Reads the newest mail."""
        return inbox[-1]

    number = step.type("textbox", "Order", lambda seen: seen.search(r"ORD-\d+"))
    arguments = ("<input aria-label=Order>", [[step.observe(), step.call("read_inbox")], number])
    options = {"tools": [read_inbox], "volatile": [r"ORD-\d+"]}
    play(*arguments, **options)
    inbox.append("Order ORD-2222 is on its way")
    replay = play(*arguments, **options)
    assert (replay.changes, replay.outcome.actions[0].args["text"]) == ([], "ORD-2222")


LATE = """<button onclick="setTimeout(() => out.append('Saved'), 600)">Save</button><p id=out>"""


@pytest.mark.parametrize(
    "other_clock",
    [lambda: freezegun.freeze_time("2031-04-14"), lambda: time_machine.travel(0, tick=False)],
    ids=["freezegun", "time-machine"],
)
def test_pythons_clocks_may_be_frozen(play, other_clock):
    with other_clock():
        assert "Saved" in play(LATE).saved
        assert play(LATE).changes == []
        assert play(LATE.replace("out.append('Saved')", "0")).changes != []


def test_playwrights_clock_may_be_installed(play):
    def install(page):
        page.clock.install(time="2031-04-14T09:00:00")

    assert "Saved" in play(LATE, prepare=install).saved
    assert play(LATE, prepare=install).changes == []


def test_a_field_that_is_covered_for_a_moment_is_typed_into_once_it_is_free(play):
    html = """<input aria-label=Note oninput="out.textContent = window.veil ? 'Early' : 'Free'">
    <p id=out></p>"""
    veil = """<div id=veil style="position: fixed; inset: 0"></div><script>
    const worker = new Worker(URL.createObjectURL(new Blob(["setTimeout(postMessage, 600, 0)"])));
    worker.onmessage = () => veil.remove()</script>"""
    turns = [step.observe(), step.type("textbox", "Note", "Tea")]
    play(html, turns, skip_checks=["layout"])
    replay = play(html + veil, turns, skip_checks=["layout"], timeout_scale=10)
    assert (replay.changes, replay.text) == ([], "Free")


def test_the_answer_of_a_socket_that_the_test_routes_is_waited_for(play):
    html = """<button onclick="socket.send('pay')">Save</button><p id=out></p><script>
      const socket = new WebSocket(`ws://${location.host}/ws`);
      socket.onmessage = ({data}) => out.append(data)</script>"""

    def route(page):
        def answer_late(socket):
            socket.on_message(lambda _: (page.wait_for_timeout(700), socket.send("Paid")))

        page.route_web_socket("**/ws", answer_late)

    end = play(html, prepare=route, timeout_scale=5).playback.to_save.steps[-1].checkpoint
    assert "Paid" in [line.name for line in end.page.elements]
