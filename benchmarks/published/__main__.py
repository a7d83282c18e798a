"""Runs other projects' own Playwright tests, unedited: by themselves, recorded, and replayed.

    python -m benchmarks.published [--suites NAME ...] [--count N] [--seed N] [-k EXPRESSION]

Each suite comes from its published package, and is installed and run outside the checkout.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path

from benchmarks.apps import table
from benchmarks.apps.install import CACHE
from benchmarks.harness import Project


@dataclass(frozen=True)
class Published:
    requirement: str
    folder: str
    """Where the tests are, in the installed package or in its source archive."""
    modules: tuple[str, ...]
    """Those that need no CDN, no Jupyter and no other package."""
    is_in_archive: bool = False
    pins: tuple[str, ...] = ()


SUITES = {
    "panel": Published(
        "panel==1.9.6",
        "panel/tests/ui",
        (
            *(f"widgets/test_{name}.py" for name in ("button", "input", "select", "sliders")),
            *(f"widgets/test_{name}.py" for name in ("player", "indicators", "misc")),
            *(f"layout/test_{name}.py" for name in ("accordion", "card", "column", "feed")),
            *(f"layout/test_{name}.py" for name in ("gridbox", "modal", "swipe", "tabs")),
            *(f"io/test_{name}.py" for name in ("location", "loading", "notifications")),
            *(f"chat/test_{name}.py" for name in ("chat_interface_ui", "input_ui")),
            "pane/test_markup.py",
            "template/test_bootstraptemplate.py",
            "test_reactive.py",
        ),
        # markdown-it-py 4.4 calls a method that version 3 has dropped.
        pins=("linkify-it-py<3",),
    ),
    "datasette": Published(
        "datasette==1.0a41", "datasette-1.0a41/tests", ("test_playwright.py",), is_in_archive=True
    ),
}
_INI = """[pytest]
addopts = --tb=short -m "not internet"
filterwarnings = ignore
"""


def install(name: str, suite: Published) -> Path:
    home = CACHE / f"published-{name}-{suite.requirement.partition('==')[2]}"
    if not (home / "installed").exists():
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        wanted = [suite.requirement, *suite.pins]
        subprocess.run([*pip, "install", "-U", "-t", home / "lib", *wanted], check=True)
        if suite.is_in_archive:
            flags = ["--no-deps", "--no-binary", name, "--dest", home]
            subprocess.run([*pip, "download", *flags, suite.requirement], check=True)
            with tarfile.open(next(home.glob("*.tar.gz"))) as archive:
                archive.extractall(home / "lib", filter="data")
        (home / "installed").touch()
    return home


def measure(name: str, options: argparse.Namespace) -> tuple[list[object], list[str]]:
    home = install(name, suite := SUITES[name])
    shutil.rmtree(folder := home / "run", ignore_errors=True)
    folder.mkdir()
    for module in suite.modules:
        shutil.copy(home / "lib" / suite.folder / module, folder)
    shutil.copy(Path(__file__).with_name("fixtures.py"), folder / "conftest.py")
    project = Project(folder)
    project.write("pytest.ini", _INI)
    path = os.pathsep.join(filter(None, [str(home / "lib"), os.environ.get("PYTHONPATH")]))

    def run(stage: str, tests: list[str], *flags: str) -> tuple[dict[str, str], float]:
        """Why each test failed, or nothing, and the seconds that it all took."""
        print(f"{name}: {stage}, {len(tests)} tests ...", file=sys.stderr, flush=True)
        results = folder / f"{stage}.jsonl"
        results.write_text("")
        jobs = ("-n", str(options.jobs)) if options.jobs > 1 else ()
        arguments = (*tests, *flags, *jobs) if tests else ("--version",)
        seconds = project.pytest(*arguments, check=False, PYTHONPATH=path, RESULTS=str(results))
        project.write(f"{stage}.log", project.output)
        failures = dict.fromkeys(tests, "It did not run.")
        return failures | dict(map(json.loads, results.read_text().splitlines())), seconds

    project.pytest("--collect-only", "-k", options.k, PYTHONPATH=path)
    tests = [line for line in project.output.splitlines() if "::" in line]
    drawn = random.Random(options.seed).sample(tests, min(options.count or len(tests), len(tests)))
    alone, _ = run("alone", [test for test in tests if test in drawn], "-pno:taskv3")
    sound = [test for test in alone if not alone[test]]
    recorded, _ = run("record", sound, "--taskv3-plain", "--taskv3-record")
    rules = sum(map(int, re.findall(r"taskv3: learned (\d+) noise", project.output)))
    kept = [test for test in sound if not recorded[test]]
    replayed, checked = run("replay", kept, "--taskv3-plain")
    unchecked = run("again", kept, "-pno:taskv3")[1] if options.time else 0
    reds = [
        f"{name} {test}, when {stage}:{table.cause({'failure': text}, whole=options.verbose)}"
        for stage, failures in (("alone", alone), ("recorded", recorded), ("replayed", replayed))
        for test, text in failures.items()
        if text
    ]
    green = sum(not text for text in replayed.values())
    times = f"{unchecked:.0f} s", f"{checked:.0f} s", f"{checked / (unchecked or 1):.2f}"
    times = times if options.time else ("-",) * 3
    return [suite.requirement, len(alone), len(sound), len(kept), green, rules, *times], reds


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.published", description=__doc__)
    add = parser.add_argument
    add("--suites", nargs="+", choices=SUITES, default=[*SUITES])
    add("--count", type=int, metavar="N", help="a random sample of each suite (all)")
    add("--seed", type=int, default=0, help="of that sample (0)")
    add("-k", default="", metavar="EXPRESSION", help="only these tests, as for pytest")
    add("--time", action="store_true", help="then time the same tests without the plugin")
    add("--jobs", type=int, default=1, help="processes at once (1)")
    add("--verbose", "-v", action="store_true", help="print failures whole")
    options = parser.parse_args()
    rows, reds = zip(*(measure(name, options) for name in options.suites), strict=True)
    columns = ("Suite", "Tests", "Pass alone", "Recorded", "Replay green", "Rules learned")
    table.markdown((*columns, "Alone", "Checked", "Ratio"), rows)
    table.listing("Failed", (red for some in reds for red in some))


if __name__ == "__main__":
    main()
