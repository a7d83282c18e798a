"""Has a model play tasks on the apps with nothing but the skill, and scores it.

prepare FOLDER  writes the skill, the list of tasks and a `taskv3` command into a player's folder
score           learns and replays what was solved, and prints the table
table           only prints it
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.apps.catalog import APPS
from benchmarks.apps.install import install
from benchmarks.apps.suite import SCRATCH, Suite
from benchmarks.apps.tasks import scoring
from benchmarks.harness import ROOT

HOME = SCRATCH / "tasks"
NAMES = [name for name, app in APPS.items() if (app.folder / "test_tasks.py").exists()]
SKILL = ROOT / "pytest_taskv3/scaffold/templates/SKILL.md"
# A failed assertion would show the expected answer.
QUIET = ("--tb=no", "-rN", "--show-capture=no", "--disable-warnings", "--no-summary")
RULES = """\
# Tasks

Read SKILL.md. The tests are written already, so only its section "Record it" applies. Work in this
folder, write `./taskv3` for `taskv3`, and put your model's name for NAME. Open no file outside this
folder, except a screenshot that a command names.

Each command below starts a task and prints its goal. Play it to its end with `./taskv3 answer`
before you start the next. A task has one attempt, and one that you stop counts as failed.

"""


def suite_of(name: str) -> Suite:
    suite = Suite(APPS[name], HOME)
    tests = (suite.path / "test_tasks.py").read_text(encoding="utf-8")
    suite.flows = re.findall(r"^def test_(\w+)", tests, re.MULTILINE)
    return suite


def prepare(folder: Path, suites: list[Suite]) -> None:
    if folder.is_relative_to(ROOT) or (folder.exists() and any(folder.iterdir())):
        sys.exit(f"{folder} must be new or empty, and outside the checkout.")
    for suite in suites:
        install(suite.app, suite.app.version)
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(SKILL, folder)
    commands = [
        f"    ./taskv3 record --as NAME {suite.app.name}/{flow}\n"
        for suite in suites
        for flow in suite.flows
    ]
    (folder / "TASKS.md").write_text(RULES + "".join(commands), encoding="utf-8")
    settings = [f"PYTHONPATH={ROOT}", f"TASKV3_APPS_SCRATCH={SCRATCH}"]
    command = shlex.join(["env", *settings, sys.executable, "-m", __package__, "play"])
    (folder / "taskv3").write_text(f'#!/bin/sh\ncd "$(dirname "$0")" && exec {command} "$@"\n')
    (folder / "taskv3").chmod(0o755)
    print(f"{len(commands)} tasks are ready in {folder}")


def play(arguments: list[str]) -> int:
    """The player's `taskv3`. It is the real one, given a test for a task's name."""
    command = [sys.executable, "-m", "pytest_taskv3.cli"]
    settings = {"OPENAI_BASE_URL": "http://127.0.0.1:9/v1"}
    match arguments:
        case ["record", "--as", player, task]:
            name, _, flow = task.partition("/")
            if name not in NAMES or flow not in (suite := suite_of(name)).flows:
                sys.exit(f"There is no task {task}. TASKS.md lists them.")
            if any(row["flow"] == flow for row in suite.rows("asked")):
                sys.exit(f"{task} has had its one attempt. Finish it, or go on to the next task.")
            settings["APP_RESULTS"] = str(suite.results_folder / "played.jsonl")
            command += ["record", "--as", player, f"{suite.path}/test_tasks.py::test_{flow}"]
            command += [f"-p{__package__}.turns", *QUIET]
        case ["answer" | "stop", *_]:
            command += arguments
        case _:
            sys.exit("Use `record --as NAME TASK`, `answer TURN` or `stop`. See TASKS.md.")
    done = subprocess.run(
        command, env=os.environ | settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    with (HOME / f"{Path.cwd().name}.log").open("ab") as log:
        log.write(os.fsencode(f"$ taskv3 {shlex.join(arguments)}\n") + done.stdout)
    sys.stdout.buffer.write(done.stdout)
    return done.returncode


def main() -> int:
    if sys.argv[1:2] == ["play"]:
        return play(sys.argv[2:])
    parser = argparse.ArgumentParser(
        f"python -m {__package__}",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=("prepare", "score", "table"))
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--apps", nargs="+", choices=NAMES, default=NAMES)
    parser.add_argument("--verbose", "-v", action="store_true", help="print failures whole")
    options = parser.parse_args()
    if (options.command == "prepare") != bool(options.folder):
        parser.error("prepare needs a folder, and the other commands take none")
    suites = [suite_of(name) for name in options.apps]
    if options.folder:
        prepare(options.folder.resolve(), suites)
        return 0
    for suite in suites if options.command == "score" else ():
        scoring.replay(suite)
    scoring.show(suites, verbose=options.verbose)
    return 0


if __name__ == "__main__":
    sys.exit(main())
