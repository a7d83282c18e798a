import time
from email.utils import formatdate

import openai
import pytest

from pytest_taskv3.loop.conversation import ModelError
from pytest_taskv3.models import step
from pytest_taskv3.models.factory import load_model
from pytest_taskv3.models.live import OpenAIModel
from pytest_taskv3.models.scripted import ScriptedModel
from pytest_taskv3.support.errors import Taskv3Error
from tests.model_server import ModelServer
from tests.models.talk import KEY, after


def error(message, **fields):
    return {"error": {"message": message, **fields}}


@pytest.mark.parametrize(
    ("status", "body", "kind"),
    [
        (429, error("Too many tokens per minute."), "transient"),
        (502, "<html>Bad gateway</html>", "transient"),
        (529, error("Overloaded"), "transient"),
        (0, "", "transient"),
        (200, error("Provider returned error"), "transient"),
        (200, {"choices": [{"error": {"code": 503, "message": "Upstream"}}]}, "transient"),
        (400, error("This model's maximum context length is 8192 tokens."), "overflow"),
        (400, error("prompt is too long: 250000 tokens > 200000 maximum"), "overflow"),
        (400, [error("The input token count (2000000) exceeds the maximum")], "overflow"),
        (400, error("Provider error", metadata={"raw": "context_length_exceeded"}), "overflow"),
        (413, "Request Entity Too Large", "overflow"),
        (400, error("The response was filtered.", code="content_filter"), "fatal"),
        (403, error("Blocked.", code="misalignment_policy_violation"), "filtered"),
        (200, error("Blocked.", code="bio_policy"), "filtered"),
        (200, error("Blocked.", code="content_filter"), "fatal"),
        (200, error("Wrong region.", code="data_residency_mismatch"), "fatal"),
        (403, error("Your input was flagged."), "fatal"),
        (422, {"detail": [{"msg": "Something else"}]}, "fatal"),
    ],
)
def test_errors_for_the_loop_are_classified_and_not_retried(served, status, body, kind):
    model, server = served([])
    server.answer_next(status, body)
    with pytest.raises(ModelError) as raised:
        model.complete(after())
    assert raised.value.kind == kind
    assert len(server.requests) == 1
    assert "127.0.0.1" not in str(raised.value)


@pytest.mark.parametrize(
    ("headers", "details", "seconds"),
    [
        ({"Retry-After": "7"}, {}, 7),
        ({"Retry-After-Ms": "250", "Retry-After": "1"}, {}, 0.25),
        ({"Retry-After": formatdate(time.time() - 60, usegmt=True)}, {}, 0),
        ({"Retry-After": "soon"}, {}, None),
        ({}, {"retryDelay": "12s"}, 12),
    ],
)
def test_retry_after(served, headers, details, seconds):
    model, server = served([])
    server.answer_next(429, error("You exceeded your current quota.", details=[details]), headers)
    with pytest.raises(ModelError) as raised:
        model.complete(after())
    assert raised.value.retry_after == seconds


@pytest.mark.parametrize(
    ("status", "body", "remedy"),
    [
        (401, error(f"Incorrect API key provided: {KEY}"), "Correct OPENAI_API_KEY"),
        (401, error(f"Incorrect API key: {KEY[:4]}*******{KEY[-4:]}"), "Correct OPENAI_API_KEY"),
        (400, [error("API key not valid. Please pass a valid API key.")], "Correct OPENAI_API_KEY"),
        (200, error("No auth credentials found", code=401), "Correct OPENAI_API_KEY"),
        (404, error("The model `some-model` does not exist"), "Correct --taskv3-model"),
        (400, error("some-model is not a valid model ID"), "Correct --taskv3-model"),
        (404, "404 page not found", "Check OPENAI_BASE_URL"),
        (200, "<html>Welcome</html>", "correct OPENAI_BASE_URL"),
        (429, error("Check your plan.", code="insufficient_quota"), "Add credit"),
        (429, error("Over.", code="project_spend_limit_exceeded"), "spending limit"),
        (429, error("Over.", code="organization_usage_limit_exceeded"), "spending limit"),
        (200, error("None left.", code="credit_balance_exhausted"), "Add credit"),
        (402, error("Payment required"), "Add credit"),
        (400, error("some-model does not support tools"), "Turn tool calling on"),
    ],
)
def test_a_wrong_set_up_fails_at_once_and_never_shows_the_key(served, status, body, remedy):
    model, server = served([])
    server.answer_next(status, body)
    with pytest.raises(Taskv3Error, match=remedy) as raised:
        model.complete(after())
    raised.traceback = raised.traceback[1:]
    shown = str(raised.getrepr(funcargs=True, showlocals=True))
    assert server.url in shown
    assert KEY[:4] not in shown and KEY[-4:] not in shown
    assert len(server.requests) == 1


def test_a_server_that_needs_a_key_says_so():
    with ModelServer(ScriptedModel([]), api_key=KEY) as server:
        model = load_model("local", environ={"OPENAI_BASE_URL": server.url})
        with pytest.raises(Taskv3Error, match=r"needs a key\. Set OPENAI_API_KEY"):
            model.complete(after())


def test_a_server_that_is_down_is_a_wrong_endpoint_unless_it_has_answered():
    with ModelServer(ScriptedModel([step.observe()])) as server:
        used, fresh = (load_model("m", environ={"OPENAI_BASE_URL": server.url}) for _ in "12")
        used.complete(after())
    with pytest.raises(Taskv3Error, match=f"No model server answers at {server.url}"):
        fresh.complete(after())
    with pytest.raises(ModelError) as raised:
        used.complete(after())
    assert raised.value.kind == "transient"


def test_a_slow_answer_times_out_once_even_with_a_client_that_retries():
    with ModelServer(ScriptedModel([step.observe()]), delay=30) as server:
        client = openai.OpenAI(base_url=server.url, api_key=KEY, max_retries=5)
        with pytest.raises(ModelError, match="Timeout") as raised:
            OpenAIModel("slow", client=client).complete(after(timeout=0.2))
        assert raised.value.kind == "transient"
        assert len(server.requests) <= 1


def test_an_async_client_is_refused():
    with pytest.raises(Taskv3Error, match="not AsyncOpenAI"):
        OpenAIModel("m", client=openai.AsyncOpenAI(api_key=KEY))


@pytest.mark.parametrize("variable", ["AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN"])
def test_a_refused_azure_credential_is_not_shown(variable):
    with ModelServer(ScriptedModel([]), api_key="another") as server:
        model = load_model("mine", environ={"AZURE_OPENAI_ENDPOINT": server.origin, variable: KEY})
        with pytest.raises(Taskv3Error, match=r"(?s)Correct AZURE_OPENAI_API_KEY.*: \[key\]"):
            model.complete(after())
