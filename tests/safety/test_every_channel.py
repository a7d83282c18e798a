"""Declared secrets go through every channel of evidence, astride each place where text is cut."""

import json
import re
from random import Random
from string import ascii_letters, digits

from tests.safety.test_no_leaks import OUTPUTS, everything_written

CUTS = (50, 60, 80, 100, 140, 160, 200, 300, 400, 500, 2000)
"""The lengths at which we or the browser shorten a text of some kind."""

SOURCE = """
import json, os
from flask import Flask
from playwright.sync_api import expect
from pytest_taskv3 import FunctionModel, step, tool
from websockets.sync.server import serve
from threading import Thread

SECRETS, TEXTS = json.loads(os.environ["SECRETS"]), json.loads(os.environ["TEXTS"])
PAGE = '''<meta charset=utf-8><input aria-label=Short id=short maxlength=12><main></main>
<button id=show>Show</button><button id=spread>Spread</button><script>
const texts = %s, socket = new WebSocket("ws://127.0.0.1:%d");
const add = (tag, own, to = document.querySelector("main")) =>
  to.appendChild(Object.assign(document.createElement(tag), own));
show.onclick = () => texts.forEach((text, at) => {
  add("p", {textContent: text, role: at %% 5 ? null : "alert"});
  add("a", {textContent: text, href: "/to/" + encodeURIComponent(text), title: text});
  add("input", {value: text, placeholder: text, name: text});
  add("option", {textContent: text}, add("select", {ariaLabel: text}));
  add("button", {textContent: "Twin"}, add("li", {textContent: text}));
  add("img", {alt: text, width: 20, height: 20});
  add("div", {textContent: text,
    style: "color: #fff; width: 30px; overflow: hidden; white-space: nowrap"});
  const bars = [30, 50, 20].map((h, n) =>
    `<rect x=${n * 40} y=${100 - h} width=30 height=${h} fill=red />`);
  add("div", {innerHTML: `<svg width=200 height=100>${bars.join("")}</svg>`})
    .firstChild.ariaLabel = text;
  document.title = text;
  history.replaceState(null, "", "/?q=" + encodeURIComponent(text));
});
spread.onclick = () => texts.forEach((text, at) => {
  console.error(at, text);
  console.error(at, {text, deep: {text}, link: encodeURIComponent(text)}, [text, new Error(text)]);
  console.error(at, new Error(text), new Map([[text, text]]), {[text]: JSON.stringify(text)});
  setTimeout(() => { throw at %% 2 ? new Error(text) : text });
  alert(text);
  const form = new URLSearchParams({text, short: short.value});
  fetch("/to/" + encodeURIComponent(text),
    {method: "POST", body: at %% 2 ? form : JSON.stringify({text})});
  socket.send(at %% 2 ? text : JSON.stringify({text}));
  if (at %% 4 == 0) add("a", {download: text,
    href: URL.createObjectURL(new Blob([texts.join("\\\\n")]))}).click();
});
</script>'''

def test_it(taskv3, taskv3_serve, taskv3_snapshot, request):
    sockets = serve(lambda connection: [connection.send("ok") for _ in connection], "127.0.0.1", 0)
    Thread(target=sockets.serve_forever, daemon=True).start()
    request.addfinalizer(sockets.shutdown)
    app, port = Flask("channels"), sockets.socket.getsockname()[1]
    app.add_url_rule("/", "home", lambda: PAGE % (json.dumps(TEXTS), port))
    app.add_url_rule("/to/<path:rest>", "to", lambda rest: "ok", methods=["POST"])

    @tool
    def recall(at: int):
        return TEXTS[at]

    def decide(seen):
        with open("out/requests.txt", "a", encoding="utf-8") as sent:
            print(seen.messages, file=sent)
        return [
            step.observe(),
            step.type("textbox", "Short", "placeholder_s3"),
            step.call("click", selector="#show"),
            [step.observe(), step.get_html(), step.get_html(format="text")],
            [step.call("recall", at=at) for at in range(0, len(TEXTS), 4)],
            step.call("click", selector="#spread"),
            step.finish(),
        ][seen.turn - 1]

    outcome = taskv3.run(
        "Spread them", url=taskv3_serve(app).url, secrets=SECRETS, tools=[recall],
        model=FunctionModel(decide), replay_timeout=1, allowed_origins=[f"http://127.0.0.1:{port}"],
    )
    assert outcome == taskv3_snapshot
    for name in ("console_errors", "page_errors", "socket_messages", "charts", "layout_faults"):
        assert "placeholder_s" in str(getattr(outcome, name)), name
    assert outcome.downloads and len(outcome.requests) == len(TEXTS)

def test_fails(taskv3, taskv3_serve, page):
    app = Flask("texts")
    app.add_url_rule("/", "home", lambda: "<main></main>")
    model = FunctionModel(lambda seen: step.finish())
    taskv3.run("Stop", url=taskv3_serve(app).url, secrets=SECRETS, model=model)
    page.evaluate("(text) => document.querySelector('main').append(text)", " ".join(TEXTS))
    print(*TEXTS)
    try:
        expect(page.locator("main")).to_have_text("Something else", timeout=100)
    finally:
        assert not TEXTS
"""


def texts_around_cuts(random, secrets):
    for cut in CUTS:
        value = random.choice(secrets)
        before = max(cut - random.randrange(1, len(value)), 0)
        # The console keeps the last 49 characters, so the end of a text is a cut too.
        after = random.randrange(49)
        yield ("word " * 500)[:before] + value + " more" * (after // 5) + "." * (after % 5 > 2)


def test_no_eight_characters_of_a_secret_are_in_any_file_or_output(project):
    random = Random(3)
    lengths = [random.randrange(least, 2 * least) for least in (10, 25, 60, 120)]
    alphabet = ascii_letters + digits + "-_/+&"
    secrets = {f"s{at}": "".join(random.choices(alphabet, k=k)) for at, k in enumerate(lengths)}
    texts = [*secrets.values(), *texts_around_cuts(random, [*secrets.values()])]
    given = {"SECRETS": json.dumps(secrets), "TEXTS": json.dumps(texts)}
    project.write(SOURCE)
    project.pytester.mkdir("out")
    recorded = project.run("--taskv3-record", *OUTPUTS, **given)
    recorded.assert_outcomes(passed=1, failed=1)
    written = [*everything_written(project, recorded).items()]

    # Other words around the secrets make every channel differ, which fills the results folder.
    given["TEXTS"] = given["TEXTS"].replace("more", "less")
    changed = project.run("--taskv3", "-k", "not fails", *OUTPUTS, **given)
    changed.assert_outcomes(failed=1)
    results = [path.read_text("utf-8") for path in project.path.glob("taskv3-results/*.json")]
    assert any("placeholder_s3 less" in text for text in results)
    written += everything_written(project, changed).items()

    pieces = {value[at : at + 8] for value in secrets.values() for at in range(len(value) - 7)}
    piece = re.compile("|".join(map(re.escape, sorted(pieces))))
    for name, text in written:
        found = piece.search(text)
        assert not found, (name, text[max(found.start() - 150, 0) : found.end() + 100])
