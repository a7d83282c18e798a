"""Runs that llama.cpp answered with SmolLM2-135M-Instruct, which is far too small to do a task.

They show that a real server takes our requests, and replay without it. To record them again, serve
that model with `--ctx-size 8192 --jinja`, set REAL_SERVER_URL to its loopback address, ending in
/v1, and pass `--taskv3-rerecord --snapshot-update`.
"""

import os
from pathlib import Path

import pytest

from pytest_taskv3 import OpenAIModel

PAGES = Path(__file__).parent / "pages"


@pytest.fixture
def model(no_hosted_model, monkeypatch):
    if url := os.environ.get("REAL_SERVER_URL"):
        monkeypatch.setenv("OPENAI_BASE_URL", url)
    return OpenAIModel("SmolLM2-135M-Instruct")


def test_three_turns(taskv3, taskv3_serve, taskv3_snapshot, model):
    outcome = taskv3.run(
        "Find out when the shop opens", url=taskv3_serve(PAGES).url, model=model, max_turns=2
    )
    assert (outcome.status, outcome.cap_trip, outcome.turns) == ("budget_exhausted", "turns", 3)
    assert outcome == taskv3_snapshot


def test_context_overflow(taskv3, taskv3_serve, taskv3_snapshot, model):
    outcome = taskv3.run(
        "Find out when the shop opens",
        url=taskv3_serve(PAGES).url,
        model=model,
        # This model spends a token on every digit.
        data={"serial": "1234567890" * 900},
    )
    assert (outcome.status, outcome.turns) == ("loop_error", 1)
    assert "HTTP 400" in outcome.reason
    assert outcome == taskv3_snapshot
