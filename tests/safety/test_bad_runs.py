"""Runs that go wrong end in a named error, and leave the old files."""

from tests.project import ROOT

ENDINGS = """
import contextlib, os, pytest
from pytest_taskv3 import FunctionModel, step

def crash(page):
    with contextlib.suppress(Exception), page.expect_event("crash"):
        page.goto("chrome://crash")

def hang(page):
    with page.expect_console_message():
        page.evaluate("void setTimeout(() => { console.log(1); for (;;); })")

def unplug(page):
    page.route("**", lambda route: route.abort("connectionrefused"))
    with contextlib.suppress(Exception), page.expect_event("framenavigated"):
        page.reload()

@pytest.mark.parametrize("harm", [crash, hang, unplug])
def test_it(harm, taskv3, url, page):
    def hurt():
        if os.environ.get("HARM"):
            harm(page)

    model = FunctionModel(lambda seen: step.call("hurt") if seen.turn == 1 else step.finish())
    scale = 0.2 if harm is hang and os.environ.get("HARM") else 1
    taskv3.run("Look", url=url, tools=[hurt], model=model, timeout_scale=scale)
"""

ABROAD = """
from pytest_taskv3 import ScriptedModel, step, tool

@tool(action=True, enters_secrets=True)
def put(page, text: str):
    page.fill("input", text)

def test_it(taskv3, taskv3_serve, page, tmp_path):
    (tmp_path / "index.html").write_text("<input aria-label=Box>")
    home, abroad = taskv3_serve(tmp_path).url, taskv3_serve(tmp_path).url

    def leave():
        assert page.input_value("input") == "made-up-value"
        page.goto(abroad)

    secret = step.call("put", text="placeholder_pw")
    steps = [secret, step.call("leave"), step.call("put", text="plain"), secret]
    outcome = taskv3.run(
        "Fill", url=home, allowed_origins=[home], secrets={"pw": "made-up-value"},
        tools=[put, leave], model=ScriptedModel([*steps, step.finish("terminated")]),
    )
    assert outcome.actions[-1].error_class == "origin_not_allowed"
    assert page.input_value("input") == "plain"
"""

FULL_DISK = """
import os
from pytest_taskv3 import ScriptedModel, step

def test_full(taskv3, url, monkeypatch):
    def fsync(descriptor):
        raise OSError(28, "No space left on device")

    taskv3.run("Look", url=url, model=ScriptedModel([step.finish()]))
    monkeypatch.setattr(os, "fsync", fsync)
    assert False, "x\\n::error::forged ##[error]forged"
"""

DEEP = """
import json, pytest
from pytest_taskv3 import OpenAIModel, Taskv3Error
from pytest_taskv3.models.client import client_from
from tests.model_server import ModelServer

def test_deep(taskv3, url):
    def call(depth):
        arguments = '{"status": "completed", "extracted_output": %s}' % ("[" * depth + "]" * depth)
        calls = [{"id": "1", "function": {"name": "finish", "arguments": arguments}}]
        return json.dumps({"choices": [{"message": {"tool_calls": calls}}]})

    with ModelServer(None) as server:
        client = client_from({"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "none"})
        for status, body in [(200, call(400)), (200, "[" * 5000), (500, "[" * 5000)]:
            server.answer_next(status, body)
            with pytest.raises(Taskv3Error, match="reply is nested more than 90 levels"):
                taskv3.run("Look", url=url, model=OpenAIModel("m", client=client))
"""


def test_a_run_that_ends_on_a_dead_page_is_never_written(project):
    project.write(ENDINGS)
    project.run("--taskv3-record", "-k", "crash").assert_outcomes(passed=1)
    good = project.files()
    failures = project.run("--taskv3-rerecord", HARM="1").failures
    assert project.files() == good
    assert "a page that has crashed" in failures["test_it[crash]"]
    assert "a page that hangs" in failures["test_it[hang]"]
    assert "a page that cannot be reached" in failures["test_it[unplug]"]


def test_a_secret_abroad_a_deep_reply_and_a_full_disk(project):
    project.write(ABROAD + DEEP + FULL_DISK)
    result = project.run("--taskv3-record", CI="1", PYTHONPATH=str(ROOT))
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["*the new recording is lost*No space left*"])
    assert "##[" not in result.stdout.str()
    assert not [line for line in result.outlines if line.lstrip().startswith("::")]
