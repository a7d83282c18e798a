"""What the agent types into a password box is in no file, and a replay still signs in."""

import re

from tests.safety.test_no_leaks import OUTPUTS, everything_written

SOURCE = """
import os, re
import pytest
from flask import Flask, request
from pytest_taskv3 import FunctionModel, ScriptedModel, step, tool

MARK = os.environ["MARK"]
REPLAYS = MARK != "zebra"

@pytest.fixture
def site(taskv3_serve):
    app, sent = Flask("login"), {}

    @app.route("/", methods=["GET", "POST"])
    def answer():
        sent.update(request.form)
        return f'''<p>Guests use {request.args.get("hint")} to get in.<form method=post>
            <input name=u aria-label=User><input id=p name=p type=password aria-label=First>
            <input id=q name=q type=password aria-label=Second><button>Go</button></form>'''
    return taskv3_serve(app).url, sent

def playing(*turns):
    turns = [step.observe(), *turns]
    return FunctionModel(lambda seen: turns[seen.turn - 1])

def enter(first, second):
    return [step.type("textbox", "First", first), step.call("type", selector="#q", text=second),
            step.click("button", "Go")]

def test_made_up(taskv3, site, taskv3_snapshot):
    one, other = "zebra-Made-1", "zebrafish"
    model = playing([step.say(f"I will use {one} and {other}."), step.observe()], enter(one, other),
                    step.finish(reason=f"Chose {one}, then {other}.", output=[one, other]))
    outcome = taskv3.run("Sign up", url=site[0], model=model)
    assert outcome == taskv3_snapshot
    assert outcome.extracted_output == [site[1]["p"], site[1]["q"]]
    assert (site[1]["p"] == one) != REPLAYS and re.fullmatch("[a-z]{9}", site[1]["q"])
    assert len(site[1]["p"]) == 12
    assert all(re.search(kind, site[1]["p"]) for kind in ("[A-Z]", "[a-z]", r"\\d", r"\\W"))

def test_from_the_task(taskv3, site, taskv3_snapshot):
    one, other = f"{MARK}-Goal-{MARK}1", f"{MARK}word"
    model = playing(enter(one, other), step.finish())
    outcome = taskv3.run(f"Get in as ann/{one}.", data={"pin": other}, url=site[0], model=model)
    assert outcome == taskv3_snapshot
    assert site[1] == {"u": "", "p": one, "q": other}

def test_from_the_page_and_the_script(taskv3, site, taskv3_snapshot, page):
    one, other = f"{MARK}-Page-7", f"{MARK}-script-22"
    page.goto(f"{site[0]}/?hint={one}")
    model = ScriptedModel([step.observe(), enter(lambda seen: one, other), step.finish()])
    assert taskv3.run("Get in", model=model) == taskv3_snapshot
    assert site[1] == {"u": "", "p": one, "q": other}

def test_by_keys_and_by_an_own_tool(taskv3, site, taskv3_snapshot):
    @tool(action=True)
    def fill(page, word: str):
        page.fill("#q", word)

    keys = [step.call("press_key", key=key, selector="#p") for key in MARK]
    model = playing(step.call("fill", word="zebra-tool-3"), keys, step.click("button", "Go"),
                    step.finish())
    outcome = taskv3.run(f"Key in {MARK} there", url=site[0], tools=[fill], model=model)
    assert outcome == taskv3_snapshot
    assert (site[1]["p"], len(site[1]["q"])) == (MARK, 12)

def test_the_users_name_as_a_password(taskv3, site, taskv3_snapshot):
    model = playing([step.type("textbox", "User", "admin"), *enter("admin", "Guests")],
                    step.finish())
    assert taskv3.run("Get in", url=site[0], model=model) == taskv3_snapshot
    assert site[1] == {"u": "admin", "p": "admin", "q": "Guests"}
"""


def test_typed_passwords_are_nowhere_and_replay_types_ones_that_work(project):
    project.write(SOURCE)
    project.pytester.mkdir("out")
    recorded = project.run("--taskv3-record", *OUTPUTS, MARK="zebra")
    recorded.assert_outcomes(passed=5)
    for name, text in everything_written(project, recorded).items():
        assert not re.findall(".{0,80}zebra.{0,20}", text), name
    assert "key: z" not in project.text("test_by_keys*.yaml")
    project.run("--taskv3", MARK="okapi").assert_outcomes(passed=5)
