import io
import json
import struct
import threading
import zipfile
from types import SimpleNamespace

import pytest
from websockets.sync.server import serve

from pytest_taskv3.checks import CHECKS
from pytest_taskv3.checks.console import without_positions
from pytest_taskv3.checks.downloads import content_fields
from pytest_taskv3.checks.socket_frames import SocketMessages, holds_value
from pytest_taskv3.checks.socket_framings import COUNTER
from pytest_taskv3.page.changes import Renumbered
from pytest_taskv3.page.state import Effect
from pytest_taskv3.support.secrets import Secrets


@pytest.fixture
def socket_url():
    def answer(connection):
        for _ in connection:
            connection.send("ok")

    with serve(answer, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}/"


CHAT = """<button id=pay>Pay</button><button id=later>Later</button><input id=q><input id=b>
<input id=p type=password><select id=s><option>S<option>L</select><div id=host></div><script>
host.attachShadow({ mode: "open" }).innerHTML = "<button>Inner</button>";
host.shadowRoot.firstChild.onclick = () => send({ from: "shadow" });
s.onchange = async () => send({ size: await s.value });
const ws = new WebSocket("URL");
let n = 0, acks = 0, timer;
const send = (data) => ws.send(JSON.stringify({ ...data, jsonrpc: 2, id: ++n }));
ws.onopen = () => { send({ hello: 1 }); setInterval(() => send({ alive: true }), 20) };
ws.onmessage = () => acks++ < 40 && Promise.resolve().then(() => send({ got: acks }));
pay.onclick = () => {
  send({ amount: 10 });
  setTimeout(function poll() { ws.send("2"); setTimeout(poll, 2000) }, 5);
};
later.onclick = async () => { await (await fetch("/")).text(); send({ after: "fetch" }) };
q.oninput = () => { clearTimeout(timer); timer = setTimeout(() => send({ q: q.value }), 10) };
b.oninput = p.oninput = ({ target: { value } }) =>
  ws.send(new Uint8Array([8, n, 18, value.length, ...new TextEncoder().encode(value)]));
</script>"""


def test_what_is_sent_on_a_socket_that_a_click_opens_counts(watch, socket_url):
    driver = watch(f"""<button id=pay>Pay</button><script>pay.onclick = () => {{
      const ws = new WebSocket("{socket_url}");
      ws.onopen = () => ws.send('{{"amount": 14}}');
      ws.onmessage = () => pay.remove() }}</script>""")
    driver.page.click("#pay")
    driver.page.wait_for_selector("#pay", state="detached")
    assert [effect.fields for effect in driver.evidence.effects()] == [{"amount": 14}]


def test_what_is_sent_after_a_transition_or_the_last_arrow_key_counts(watch, socket_url):
    driver = watch(f"""<button id=menu style="transition: width 50ms; width: 50px">Menu</button>
      <script>const ws = new WebSocket("{socket_url}"); let size = 0;
      menu.onclick = () => menu.style.width = "90px";
      menu.ontransitionend = () => {{ ws.send('{{"open": true}}'); menu.title = "Open" }};
      menu.onkeydown = () => ws.send(JSON.stringify({{size: ++size}}))</script>""")
    page = driver.page
    page.wait_for_function("ws.readyState == 1")
    page.click("#menu")
    page.wait_for_selector("[title=Open]")
    for _ in range(3):
        page.keyboard.press("ArrowUp")
    page.wait_for_timeout(150)
    sent = CHECKS["socket"].for_outcome(driver.evidence.effects())
    assert sent == [{"open": True}, {"size": 3}]


def test_a_page_may_have_its_own_class_of_socket(watch):
    driver = watch("""<button id=pay onclick="new WebSocket().send('{}'); pay.remove()">Pay</button>
      <script>window.WebSocket = class { url = location.href; send() {} }</script>""")
    driver.page.click("#pay")
    assert driver.page.locator("#pay").count() == 0


def test_only_what_an_action_sends_over_a_socket_counts(watch, socket_url):
    driver = watch(CHAT.replace("URL", socket_url), secrets={"key": "hunter22"})
    page = driver.page
    page.wait_for_function("n > 3")

    def sent():
        page.wait_for_timeout(150)
        effects = driver.evidence.effects()
        driver.evidence.commit()
        return CHECKS["socket"].for_outcome(effects)

    call = {"jsonrpc": 2, "id": COUNTER}
    assert sent() == []
    page.click("#pay")
    assert sent() == [{"amount": 10, **call}]
    with page.expect_response("**/"):
        page.click("#later")
    assert sent() == [{"after": "fetch", **call}]
    page.type("#q", "hunter22", delay=25)
    assert sent() == [{"q": "placeholder_key", **call}]
    page.type("#b", "Ada")
    assert sent() == [{"holds": "Ada"}]
    page.fill("#p", "not for the cassette")
    assert sent() == []
    page.select_option("#s", "L")
    page.click("text=Inner")
    assert sent() == [{"size": "L", **call}, {"from": "shadow", **call}]


def listening(is_whole=True):
    return SocketMessages(
        SimpleNamespace(
            secrets=Secrets(), is_own=bool, is_ignored=lambda url: False, has_whole_traffic=is_whole
        )
    )


def read(frame, is_whole=True):
    messages = listening(is_whole)
    messages.on_frame({"url": "ws://localhost/", "text": frame, "edit": "0"})
    return next((effect.fields for effect in messages.effects()), None)


PHOENIX_1 = {"topic": "room:1", "event": "ack", "payload": {"ref": 7}}
QUERY = {"type": "subscribe", "payload": {"query": "{a}"}}


@pytest.mark.parametrize(
    ("frame", "fields"),
    [
        ('4217["buy",{"id":7,"clientX":31}]', {"data": ["buy", {"id": 7}]}),
        ('42/shop,3["ping"]', {"data": ["ping"], "prefix": "/shop,"}),
        ('["4","9","lv:1","ping",{"n":2}]', {"data": [COUNTER, COUNTER, "lv:1", "ping", {"n": 2}]}),
        ('[null,null,"lv:1","buy",{}]', {"data": [COUNTER, COUNTER, "lv:1", "buy", {}]}),
        ('["move","9","a","b",{}]', {"data": ["move", "9", "a", "b", {}]}),
        (json.dumps({**PHOENIX_1, "ref": "3"}), {**PHOENIX_1, "ref": COUNTER}),
        ('{"type":1,"invocationId":"3"}\x1e', {"invocationId": COUNTER, "type": 1}),
        ('{"id":3,"jsonrpc":"2.0"}', {"id": COUNTER, "jsonrpc": "2.0"}),
        (json.dumps({**QUERY, "id": "3"}), {**QUERY, "id": COUNTER}),
        ('{"id":3,"method":"delete"}', {"id": 3, "method": "delete"}),
        ('{"type":"ack","message_id":7,"ref":8}', {"type": "ack", "message_id": 7, "ref": 8}),
        ('delete 7{"a":1}', {"prefix": "delete 7", "data": {"a": 1}}),
        (json.dumps([json.dumps({"qty": 2})]), {"data": [{"qty": 2}]}),
        ('SEND\nto:/7\ncontent-length:7\n\n{"a":1}\0', {"prefix": "SEND\nto:/7", "data": {"a": 1}}),
        (json.dumps(["SEND\nreceipt:4\n\nid:7\n\0"]), {"data": ["SEND\n\nid:7\n\0"]}),
        ("buy 3", {"data": "buy 3"}),
        ("1000", {"data": "1000"}),
        ("3", None),
        ('[null,"5","phoenix","heartbeat",{}]', None),
        ('{"topic":"phoenix","event":"heartbeat","payload":{},"ref":"5"}', None),
        ('{"type":6}\x1e', None),
    ],
)
def test_only_a_protocols_own_framing_is_left_out(frame, fields):
    assert read(frame) == fields


def test_a_frame_is_read_as_a_cassette_of_format_2_has_it():
    assert read("PING", False) is read('{"type":"ack","at":5}', False) is None
    assert read('7:delete 7{"a":1}', False) == {"prefix": ":delete", "data": {"a": 1}}
    recorded, live = (Effect("socket", "message", {"seq": seq}) for seq in (COUNTER, 8))
    assert CHECKS["socket"].is_same(recorded, live, Renumbered())


@pytest.mark.parametrize("payload", ['3\x1e42["😀"]\x1e421["b"]', '1:38:42["😀"]8:421["b"]'])
def test_long_polling_carries_the_same_messages(payload):
    messages = listening()
    url = "http://localhost/socket.io/?EIO=4&transport=polling&t=x1"
    messages.on_packets({"url": url, "text": payload, "edit": "0"})
    assert [effect.fields for effect in messages.effects()] == [{"data": ["😀"]}, {"data": ["b"]}]


def test_a_binary_frame_holds_a_value_only_whole():
    assert holds_value(b"\x12\x03Ada\x18", "Ada")
    assert holds_value(b"\x81\xa3Ada", "Ada")
    assert holds_value(b"\x21" + struct.pack("<d", 2.5), "2.5")
    assert not holds_value(b"\x12\x04Adam", "Ada")


def test_console_errors_count_once_and_have_no_positions(watch):
    driver = watch("<p>Prices", secrets={"key": "hunter22"})
    driver.page.evaluate("""async () => {
      for (const _ of [1, 2]) console.error("Feed", "hunter22");
      console.error(new TypeError("x is null")); console.warn("Old"); await fetch("/gone") }""")
    subjects = [effect.subject for effect in driver.evidence.effects()]
    assert subjects == ["Feed placeholder_key", "TypeError: x is null"]
    driver.evidence.commit()
    driver.page.evaluate("console.error('Feed hunter22')")
    assert driver.evidence.effects() == []
    assert without_positions("Bad (http://a/b-3f.js?v=2:10:7) at 10:15") == "Bad (…) at 10:15"


def test_what_a_download_holds(tmp_path):
    def fields(content):
        (tmp_path / "file").write_bytes(content)
        return content_fields(tmp_path / "file", Secrets({"key": "hunter22"}))

    assert fields(b"a,b\r\n1,hunter22\r\n") == {"lines": ["a,b", "1,placeholder_key"]}
    assert fields(b"\xef\xbb\xbfa,b") == {"lines": ["a,b"], "bom": True}
    assert fields(b'[{"a": 1}]') == {"json": [{"a": 1}]}
    assert fields(b"caf\xe9") != fields(b"caf\xe8")
    assert fields(b"%PDF-1.4 2031") == {"type": "application/pdf", "bytes": 13}
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as file:
        file.writestr("a.txt", "text")
    assert fields(archive.getvalue())["type"] == "application/zip"
    table = "".join(f"Part {n},{n}\n" for n in range(9000))
    assert len(str(fields(table.encode()))) < 400
    assert fields(table.encode()) != fields(table.replace(",8000", ",8001").encode())
