"""The episodes, as agent tests. `run.py` copies this into a temporary folder and runs pytest."""

import json
import os
from pathlib import Path

import pytest
from playing import model_for
from run import HERE, pages

GOAL = "Carry out the instruction at the top of the page. You have one attempt."
JOB = json.loads(os.environ["MINIWOB_JOB"])


@pytest.mark.parametrize(("task", "seed"), JOB["episodes"])
def test_episode(taskv3, taskv3_serve, page, task, seed):
    result = {"task": task, "seed": seed, "reward": 0, "note": ""}
    page.add_init_script(path=HERE / "start_episode.js")
    try:
        outcome = taskv3.run(
            GOAL,
            url=f"{taskv3_serve(pages()).url}/miniwob/{task}.html?seed={seed}",
            model=model_for(task) if JOB["scripted"] else None,
            max_turns=30,
        )
        result["reward"] = page.evaluate("WOB_RAW_REWARD_GLOBAL")
        result["note"] = outcome.reason
        if JOB["verbose"] and result["reward"] != 1:
            result["note"] += "".join(f"\n{message.text}" for message in outcome.messages[2:])
    except BaseException as error:
        result["note"] = f"{type(error).__name__}: {error}"
        raise
    finally:
        with Path(JOB["results"]).open("a", encoding="utf-8") as results:
            results.write(json.dumps(result) + "\n")
    assert result["reward"] == 1
