"""What an action shows or sends on its way, and no checkpoint's page has."""

import json
import threading
import time

import pytest
from websockets.sync.server import serve

from pytest_taskv3 import step
from pytest_taskv3.cassette import files
from pytest_taskv3.replay.amending import amended
from pytest_taskv3.replay.drift import Drift

LIST = """<button id=box role=combobox aria-label=Town aria-controls=rows aria-expanded=false>
</button><div id=rows role=listbox hidden style="max-height: %dpx; overflow: auto">%s</div><script>
const show = (is) => { rows.hidden = !is; box.ariaExpanded = is };
box.onclick = () => show(true);
rows.onclick = ({target}) => { box.textContent = target.textContent; show(false) }</script>"""
CHOOSE = [step.observe(), step.select_combobox("combobox", "Town", "Oslo")]


def towns(*names, height=300, room=0):
    rows = "".join(f"<div role=option>{name}</div>" for name in names)
    return LIST % (height, f"{rows}<div style='height: {room}px'></div>")


def test_the_rows_that_were_not_chosen_are_compared(play):
    all_four = "Oslo", "Bergen", "Bodø", "Alta"
    recorded = files.from_text(play(towns(*all_four), CHOOSE).saved, "cassette")
    assert play(towns(*all_four, height=40), CHOOSE).changes == []
    replay = play(towns("Oslo", "Bodø", "Alta", "undefined"), CHOOSE)
    assert replay.changes == [
        ("state", 'option: "Bergen"', ""),
        ("state", "", 'option: "undefined"'),
    ]
    accepted = amended(recorded, replay.playback.amendments).steps[-1].checkpoint.effects
    assert [row.subject for row in accepted] == ["Oslo", "Bodø", "Alta", "undefined"]


def test_a_list_that_draws_only_the_rows_in_view_may_draw_more(play):
    play(towns("Oslo", "Bergen", height=40, room=900), CHOOSE)
    assert play(towns("Oslo", "Bergen", "Bodø", height=40, room=900), CHOOSE).changes == []


CHAT = """<button id=save>Save</button><p id=out></p><script>
const ws = new WebSocket("%s"), send = (data) => ws.send(JSON.stringify(data));
save.onclick = () => send({do: "lock"});
ws.onmessage = async ({data}) => {
  if (await data == "news") return send({do: "ack"});
  if (data == "locked") { %s; out.append("Done") } }</script>"""


@pytest.fixture
def chat(play):
    """A server that sends some broadcasts and then, after a pause, its answer."""
    habits = {}

    def answer(connection):
        for message in connection:
            if json.loads(message)["do"] == "lock":
                for _ in range(habits["before"]):
                    connection.send("news")
                    time.sleep(habits["pause"])
                for reply in ("locked", *["news"] * habits["after"]):
                    connection.send(reply)

    def chat(reply="send({do: 'delete', id: 7})", before=0, pause=0, after=0):
        habits.update(before=before, pause=pause, after=after)
        url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}/"
        return play(CHAT % (url, reply), timeout_scale=0.5)

    with serve(answer, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield chat


def test_what_a_page_sends_once_it_has_its_answer_is_required(chat):
    chat()
    message = 'socket: "message" '
    wrong = chat("send({do: 'delete', id: 8})", before=1)
    assert wrong.changes == [("request", f"{message}id=7", f"{message}id=8")]
    assert chat("").changes == [("request", f'{message}do="delete" id=7', "")]


def test_broadcasts_and_a_slow_answer_are_no_change(chat):
    recorded = chat()
    for habits in ({"before": 3, "pause": 0.4}, {"after": 2}):
        replay = chat(**habits)
        assert replay.changes == []
        assert replay.outcome.socket_messages == recorded.outcome.socket_messages


def test_heartbeats_do_not_stop_a_recording_from_waiting_for_an_answer(play):
    def answer(connection):
        while True:
            try:
                if connection.recv(timeout=0.2) == "pay":
                    time.sleep(1.5)
                    connection.send("Paid")
            except TimeoutError:
                connection.send("2")

    html = """<button onclick="ws.send('pay')">Save</button><p id=out></p><script>
      const ws = new WebSocket("ws://127.0.0.1:%d/");
      ws.onmessage = ({data}) => data == "2" ? ws.send("3") : out.append(data)</script>"""
    with serve(answer, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        recorded = play(html % server.socket.getsockname()[1], timeout_scale=0.5).playback.to_save
    assert "Paid" in [line.name for line in recorded.steps[-1].checkpoint.page.elements]


@pytest.mark.parametrize("recorded", [0, 1])
def test_a_timer_and_a_transition_may_race_to_send_a_message(play, recorded):
    html = """<style>button { transition: opacity 50ms } :target { opacity: 0.9 }</style>
      <button id=save>Save</button><script>const ws = new WebSocket(`ws://${location.host}/ws`);
      const ended = new Promise((done) => save.ontransitionend = done);
      const send = () => { ws.send('{"open": true}'); save.textContent = "Open" };
      save.onclick = () => { location.hash = "save"; %s }</script>"""
    ways = "setTimeout(send, 20)", "ended.then(send)"

    def route(page):
        page.route_web_socket("**/ws", lambda socket: socket.on_message(socket.send))

    (sent,) = (
        play(html % ways[recorded], prepare=route).playback.to_save.steps[-1].checkpoint.effects
    )
    assert sent.sent == ("counted", "by chance")[recorded]
    assert play(html % ways[1 - recorded], prepare=route).changes == []


def test_a_message_that_is_not_required_vouches_for_no_other_control(play):
    html = """<style>button { transition: opacity 50ms } :focus { opacity: 0.9 }</style><p>Note</p>
      <button ontransitionend="ws.send('seen')">%s</button><p>End</p>
      <script>const ws = new WebSocket(`ws://${location.host}/ws`)</script>"""

    def route(page):
        page.route_web_socket("**/ws", lambda socket: socket.on_message(socket.send))

    end = play(html % "Save", prepare=route).playback.to_save.steps[-1].checkpoint
    assert [effect.sent for effect in end.effects] == ["by chance"]
    with pytest.raises(Drift, match="is gone"):
        play(html % "Delete", prepare=route)
