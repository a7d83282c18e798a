"""Whole runs, after which every file that was written is searched."""

import json
import re
import shutil
import sys
from pathlib import Path
from random import Random

from tests.project import ROOT
from tests.safety.chains import ENCODINGS, readable_in, secret

ECHOING = """
import json, os
from flask import Flask, request
from markupsafe import escape
from pytest_taskv3 import FunctionModel, step
from tests.safety.chains import ENCODINGS

SECRETS, CHAINS = json.loads(os.environ["SECRETS"]), json.loads(os.environ["CHAINS"])
FORM = "".join(f"<input aria-label={name} name={name}>" for name in SECRETS)
ECHO = '''<meta charset=utf-8><title>{title}</title>{lines}<button onclick="
  const all = [...document.querySelectorAll('a')].map((a) => a.textContent);
  fetch('/log', {{method: 'POST', body: JSON.stringify({{all, pin: Number({pin})}})}});
  console.error(all[0]); alert(all[1]);
  Object.assign(document.body.appendChild(document.createElement('a')),
    {{href: window.URL.createObjectURL(new Blob([all[2]])), download: {name}}}).click();
  throw all[3]">Spread</button>'''

app = Flask("echo")
START = f"<meta charset=utf-8><form method=post action=/echo>{FORM}<button>Send"
app.add_url_rule("/", "form", lambda: START)
app.add_url_rule("/log", "log", lambda: "ok", methods=["POST"])

@app.post("/echo")
def echo():
    forms = [ENCODINGS[b](ENCODINGS[a](request.form[name])) for name, a, b in CHAINS]
    lines = "".join(f'<p><a href="/x" title="{escape(f)}">{escape(f)}</a>' for f in forms)
    name = escape(json.dumps(request.form["s0"] + ".txt"))
    pin = repr(request.form["pin"])
    return ECHO.format(title=escape(forms[4]), lines=lines, pin=pin, name=name)

def test_it(taskv3, taskv3_serve, taskv3_snapshot):
    def decide(seen):
        with open("out/requests.txt", "a", encoding="utf-8") as sent:
            print(seen.messages, file=sent)
        return [
            step.observe(),
            [*(step.type("textbox", name, f"placeholder_{name}") for name in SECRETS),
             step.click("button", "Send")],
            [step.observe(), step.get_html()],
            step.click("button", "Spread"),
            step.finish(),
        ][seen.turn - 1]

    url = taskv3_serve(app).url
    outcome = taskv3.run("Spread them", url=url, secrets=SECRETS, model=FunctionModel(decide))
    assert outcome == taskv3_snapshot
    assert [request.path for request in outcome.requests] == ["/echo", "/log"]
    assert outcome.downloads and outcome.page_errors
"""

UNDECLARED = """
import os, re
from flask import Flask, request
from pytest_taskv3 import FunctionModel, ScriptedModel, Workflow, step
from pytest_taskv3.loop.conversation import ModelError

def hidden(name):
    return f"{os.environ['MARK']}-{name}-71"

def site(serve, received):
    app = Flask("login")
    jwt = f"eyJhbGciOiJIUzI1NiJ9.{hidden('jwt')}.c2ln"
    page = f'''<form method=post action="/in;jsessionid={hidden("session")}">
        <input id=p name=p type=password><input id=q name=q type=password>
        <input type=hidden name=client_secret value={hidden("client")}><button>Go</button></form>
        <a href="/back?access_token={hidden("token")}">Back</a><p>{jwt}
        <dl><dt>Client secret<dd>{hidden("listed")}<dd><button>Copy</button></dl>
        <h2>API key</h2><pre>{hidden("headed")}</pre><button>Copy</button>
        <h2>Password</h2><p>Required
        <p><a href="/reset/{os.environ["RESET"]}">Reset</a>'''

    @app.route("/<path:rest>", methods=["GET", "POST"])
    def answer(rest):
        received.update(request.values)
        return page
    return serve(app).url + "/start", jwt

def test_masked(taskv3, taskv3_serve, taskv3_snapshot, page):
    received, failures = {}, [ModelError(f"HTTP 429: Limit for org-{hidden('org')}", "transient")]
    url, jwt = site(taskv3_serve, received)
    page.goto(url)
    page.fill("#p", hidden("filled"))

    def decide(seen):
        with open("out/requests.txt", "a", encoding="utf-8") as sent:
            print(seen.messages, file=sent)
        if failures:
            raise failures.pop()
        return [
            step.observe(),
            [step.call("type", selector="#q", text=hidden("goal")), step.click("button", "Go")],
            step.navigate("/back?access_token=placeholder_found_access_token"),
            step.finish(output="placeholder_found_jwt"),
        ][sum(message.role == "assistant" for message in seen.messages)]

    outcome = taskv3.run(f"Log in with the password {hidden('goal')}.", model=FunctionModel(decide))
    assert outcome == taskv3_snapshot
    assert outcome.extracted_output == jwt
    names = {"p": "filled", "q": "goal", "client_secret": "client", "access_token": "token"}
    assert received == {field: hidden(name) for field, name in names.items()}
    behind_a_login = url.replace("//", f"//staging:{hidden('url')}@")
    taskv3.run("Look", url=behind_a_login, model=ScriptedModel([step.observe(), step.finish()]))

def test_workflow(taskv3, taskv3_serve, page):
    block = {"label": "in", "type": "task", "goal": "Enter {{ password }}"}
    parts = {"title": "Log in", "parameters": {"password": "none"}, "blocks": [block]}
    flow = Workflow.from_dict({"taskv3_workflow": 1, **parts})
    model = ScriptedModel([step.call("type", selector="#p", text=hidden("flow")), step.finish()])
    url = site(taskv3_serve, {})[0]
    taskv3.run_workflow(flow, url=url, parameters={"password": hidden("flow")}, model=model)
    assert page.input_value("#p") == hidden("flow")

def test_made_up(taskv3, taskv3_serve):
    model = ScriptedModel([step.call("type", selector="#p", text=hidden("made-up")), step.finish()])
    taskv3.run("Sign up", url=site(taskv3_serve, {})[0], model=model)
"""

OUTPUTS = ["--taskv3-report=out/r.html", "--taskv3-summary=out/s.md", "--taskv3-json=out/j.json"]


def everything_written(project, *results):
    """By name: what the runs printed, each file that they left, and each cassette's export."""
    texts = {f"run {at}": result.stdout.str() for at, result in enumerate(results)}
    for path in project.path.glob("__taskv3__/*/*.cassette.yaml"):
        exported = project.pytester.run(Path(sys.executable).with_name("taskv3"), "export", path)
        assert exported.ret == 0
        texts[f"export of {path.name}"] = exported.stdout.str()
    for pattern in (
        "__taskv3__/**/*",
        "out/*",
        ".pytest_cache/**/*",
        "taskv3-results/**/*",
        "junit.xml",
    ):
        for path in filter(Path.is_file, project.path.glob(pattern)):
            texts[path.name] = path.read_text(encoding="utf-8")
    return texts


def test_random_secrets_through_random_chains_are_nowhere(project):
    def environment(seed):
        random = Random(seed)
        secrets = {f"s{number}": secret(random) for number in range(4)}
        return secrets | {"pin": str(random.randrange(10**7, 10**8))}

    random, secrets = Random(1), environment(1)
    chains = [[f"s{at % 4}", *random.choices(list(ENCODINGS), k=2)] for at in range(40)]
    given = {"CHAINS": json.dumps(chains), "PYTHONPATH": str(ROOT), "SECRETS": json.dumps(secrets)}
    project.write(ECHOING)
    project.pytester.mkdir("out")
    recorded = project.run("--taskv3-record", *OUTPUTS, **given)
    recorded.assert_outcomes(passed=1)
    replayed = project.run("--taskv3", **given)
    replayed.assert_outcomes(passed=1)
    texts = everything_written(project, recorded, replayed)
    for name in (
        "test_it[chromium].cassette.yaml",
        "test_it[chromium].md",
        "r.html",
        "requests.txt",
    ):
        assert "placeholder_s3" in texts[name]
    for name, text in texts.items():
        text = re.sub(r"/9j/[\w+/]+", "a picture", text)
        assert [value for value in secrets.values() if readable_in(text, value)] == [], name


def test_undeclared_credentials_are_nowhere_and_replay_uses_the_new_ones(project):
    reset = "9f2c7e41b8d03a65c1e94f7a2b6d8c30"
    project.write(UNDECLARED)
    project.pytester.mkdir("out")
    recorded = project.run("--taskv3-record", *OUTPUTS, MARK="zebra", RESET=reset)
    recorded.assert_outcomes(passed=3)
    for name, text in everything_written(project, recorded).items():
        assert not re.findall(".{0,60}zebra.{0,20}", text), name
        assert (reset in text) == (name == "requests.txt"), name
    assert 'text "Required"' in (project.path / "out" / "requests.txt").read_text()
    project.run("--taskv3", MARK="okapi", RESET=reset[::-1]).assert_outcomes(passed=3)


def test_credentials_that_release_0_2_stored_in_clear_still_replay(project):
    shutil.copytree(ROOT / "fixtures" / "credentials_0.2", project.path, dirs_exist_ok=True)
    released = project.files()
    assert all(b"zebra-ini-1" in content for content in released.values())
    project.run("--taskv3").assert_outcomes(passed=1)
    assert project.files() == released

    changed = project.run("--taskv3", REGION="north")
    assert "region = north" in changed.failures["test_it"]
    assert "zebra-ini-1" not in changed.stdout.str()
