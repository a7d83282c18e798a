import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conformance.adapter import play

ROOT = Path(__file__).parents[2]
SCENARIOS = [
    json.loads(line)
    for name in ("named", "generated")
    for line in (ROOT / f"fixtures/conformance/{name}.jsonl").read_text("utf-8").splitlines()
]


def in_order(result):
    """The order of the firings within a turn is free."""
    firings = sorted(result["firings"], key=lambda firing: (int(firing.split()[0]), firing))
    return {**result, "firings": firings}


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["id"])
def test_scenario(scenario):
    given = {key: value for key, value in scenario.items() if key != "expect"}
    assert in_order(play(given)) == in_order(scenario["expect"])


def test_the_command_answers_each_line_even_after_a_broken_one():
    feed = '{"limits": {"nonsense": 1}}\n' + json.dumps(SCENARIOS[0]) + "\n"
    command = [sys.executable, "-m", "tests.conformance"]
    done = subprocess.run(
        command, input=feed, capture_output=True, encoding="utf-8", cwd=ROOT, check=True
    )
    broken, whole = map(json.loads, done.stdout.splitlines())
    assert "nonsense" in broken["error"]
    assert whole == SCENARIOS[0]["expect"]
