"""MiniWoB++ through the plugin: record each episode, then replay those that succeeded.

    pip install --no-deps miniwob==1.1.0
    python benchmarks/miniwob/run.py [TASK ...] [--seeds 5] [--taskv3-model NAME]

Without a model, scripted policies play. That measures the browser tools, not a model.
"""

import argparse
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
import time
from pathlib import Path

import policies  # noqa: F401
from left_out import LEFT_OUT
from playing import POLICIES

from pytest_taskv3.support.errors import nearest

HERE = Path(__file__).resolve().parent


def pages():
    """The package is found, not imported: its code needs Selenium and Gymnasium."""
    package = importlib.util.find_spec("miniwob")
    if not (package and package.origin):
        sys.exit("The task pages are missing. Run: pip install --no-deps miniwob==1.1.0")
    return Path(package.origin).parent / "html"


def read_options():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tasks", nargs="*", metavar="TASK", help="default: all with a policy")
    parser.add_argument("--seeds", type=int, default=5, help="episodes of each type (5)")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--taskv3-model", metavar="NAME", help="play with this model")
    parser.add_argument("--verbose", action="store_true", help="show failed episodes in full")
    options = parser.parse_args()
    known = {page.stem for page in (pages() / "miniwob").glob("*.html")}
    left_out = {task for tasks in LEFT_OUT.values() for task in tasks.split()}
    if unlisted := known ^ (set(POLICIES) ^ left_out):
        parser.error(f"each type needs a policy or a reason: {', '.join(sorted(unlisted))}")
    for task in options.tasks:
        if task not in known:
            parser.error(f"there is no task {task!r}. {nearest(task, known)}")
        if task in left_out and not options.taskv3_model:
            parser.error(f"{task} has no scripted policy; it needs --taskv3-model")
    if options.seeds < 1:
        parser.error("--seeds must be 1 or more")
    return options


def play(folder, episodes, options, *flags):
    """One pytest run. Gives the result of each episode."""
    results = folder / "results.jsonl"
    results.write_text("", encoding="utf-8")
    job = {
        "episodes": episodes,
        "results": str(results),
        "scripted": not options.taskv3_model,
        "verbose": options.verbose,
    }
    path = os.pathsep.join(filter(None, [str(HERE), os.environ.get("PYTHONPATH")]))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=line", *flags],
        cwd=folder,
        env=os.environ | {"MINIWOB_JOB": json.dumps(job), "PYTHONPATH": path},
        stdout=None if options.taskv3_model else subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    first = {}
    # A recording's proof plays its episode again.
    for result in map(json.loads, results.read_text(encoding="utf-8").splitlines()):
        first.setdefault((result["task"], result["seed"]), result)
    played = list(first.values())
    if len(played) != len(episodes):
        sys.exit(f"{done.stdout or ''}\npytest played {len(played)} of {len(episodes)} episodes.")
    return played


def successes(results):
    return [(result["task"], result["seed"]) for result in results if result["reward"] == 1]


def report(tasks, recorded, replayed, options):
    won, again = successes(recorded), successes(replayed)
    print(f"\n{'task type':<30}{'solved':>8}{'replayed':>10}")
    for task in tasks:
        solved, held = (sum(name == task for name, _ in found) for found in (won, again))
        print(f"{task:<30}{f'{solved}/{options.seeds}':>8}{f'{held}/{solved}':>10}")
    for what, results in (("failed", recorded), ("did not replay", replayed)):
        for result in (result for result in results if result["reward"] != 1):
            note = result["note"] if options.verbose else result["note"].partition("\n")[0][:160]
            print(
                f"{result['task']} seed {result['seed']} {what}, reward {result['reward']}: {note}"
            )
    if not options.tasks:
        for reason, names in LEFT_OUT.items():
            listed = textwrap.fill(", ".join(names.split()), 96, break_on_hyphens=False)
            print(f"\nLeft out. {reason}:\n{textwrap.indent(listed, '  ')}")
    print(
        f"\n{len(tasks)} task types, {options.seeds} seeds each: {len(won)} of {len(recorded)} "
        f"solved ({len(won) / len(recorded):.1%}); {len(again)} of {len(won)} successes replayed."
    )
    if options.taskv3_model:
        print(f"Played by {options.taskv3_model}.")
    else:
        print("Played by scripted policies: this measures the tools, not a model.")


def main():
    options = read_options()
    tasks = list(dict.fromkeys(options.tasks)) or sorted(POLICIES)
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    episodes = [(task, seed) for task in tasks for seed in seeds]
    model = ["--taskv3-model", options.taskv3_model] if options.taskv3_model else []
    with tempfile.TemporaryDirectory(prefix="miniwob-") as name:
        folder = Path(name)
        shutil.copy(HERE / "episodes.py", folder / "test_episodes.py")
        (folder / "pytest.ini").write_text("[pytest]\n", encoding="utf-8")
        print(f"Recording {len(episodes)} episodes.", flush=True)
        started = time.monotonic()
        recorded = play(folder, episodes, options, "--taskv3-record", *model)
        won = successes(recorded)
        print(f"That took {time.monotonic() - started:.0f} s. Replaying {len(won)}.", flush=True)
        replayed = play(folder, won, options, "--taskv3") if won else []
    report(tasks, recorded, replayed, options)


if __name__ == "__main__":
    main()
