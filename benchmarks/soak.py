"""Replays the example suites under load until 200 tests have run. None may fail.

    python benchmarks/soak.py [--replays 200] [-k EXPRESSION]

The cassettes are first recorded afresh, with a model that takes 2 s a turn. Replay then runs under
`-n 4` with every response delayed by 0 to 2.5 s. Every other round is in another time zone and,
where `faketime` is installed, on another date. Order numbers, tokens and ports are new each time.
"""

import argparse
import shutil
import subprocess
import sys

from harness import ROOT, project

SLOW_MODEL = """
import time
from pytest_taskv3 import FunctionModel, ScriptedModel

for kind in (FunctionModel, ScriptedModel):
    def complete(self, request, answer=kind.complete):
        time.sleep(2)
        return answer(self, request)
    kind.complete = complete
"""


def another_day():
    elsewhere = {"TZ": "Pacific/Kiritimati"}
    if not shutil.which("faketime"):
        print("faketime is not installed, so the date stays as it is.")
        return elsewhere
    asked = ["faketime", "-m", "-f", "+0d", "printenv", "LD_PRELOAD"]
    library = subprocess.run(asked, capture_output=True, text=True, check=True).stdout.strip()
    # With the monotonic clock faked, or "fixed", every idle thread of Chromium spins.
    real_monotonic = {"DONT_FAKE_MONOTONIC": "1", "FAKETIME_FORCE_MONOTONIC_FIX": "0"}
    return elsewhere | {"LD_PRELOAD": library, "FAKETIME": "+45d"} | real_monotonic


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replays", type=int, default=200)
    parser.add_argument("-k", default="")
    arguments = parser.parse_args()
    selection = ["-k", arguments.k, "-n", "4", "--dist=worksteal", "--import-mode=importlib"]
    with project() as suite:
        for site in (ROOT / "sample_sites").glob("*/test_*.py"):
            copy = suite.path / site.parent.name
            if not copy.exists():
                shutil.copytree(site.parent, copy, ignore=shutil.ignore_patterns("__init__.py"))
        suite.write("slow_model.py", SLOW_MODEL)
        for cassette in suite.path.glob("*/__taskv3__/*/*.yaml"):
            if "answered_by: scripted" in cassette.read_text(encoding="utf-8"):
                cassette.unlink()
        suite.pytest("--taskv3-record", "-p", "slow_model", *selection, "-n", "8")
        settings, results = [{}, another_day()], []
        while len(results) < arguments.replays:
            settings.reverse()
            this_round = suite.results(
                "--taskv3", *selection, TASKV3_SERVER_JITTER="2.5", **settings[0]
            )
            results += this_round.items()
            print(
                f"{len(this_round)} replayed with {settings[0] or 'no other setting'}", flush=True
            )
    failures = [f"{name}\n{text}" for name, text in results if text]
    print(*failures, f"{len(results) - len(failures)} passed, {len(failures)} failed", sep="\n\n")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
