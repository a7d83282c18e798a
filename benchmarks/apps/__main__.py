"""Measures replay on third-party apps, and prints every result stored so far.

    python -m benchmarks.apps [MEASURE ...] [--apps APP ...] [--count N]
    python -m benchmarks.apps pytest APP [pytest's arguments]

With no measure named, it runs record, regressions and time. A measure records first where there is
no recording, and adds to its earlier results. `table` measures nothing. The second form runs pytest
on an app's tests; APP_REGRESSION=NAME plants a regression there.
"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from benchmarks.apps import measures, table
from benchmarks.apps.catalog import APPS
from benchmarks.apps.install import install
from benchmarks.apps.suite import Suite

MEASURES = ("install", "record", "replays", "regressions", "time", "table")
USUAL = ("record", "regressions", "time")


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.apps",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    add("--apps", nargs="+", choices=APPS, default=list(APPS), metavar="APP", help=", ".join(APPS))
    add("--flows", nargs="+", default=[], metavar="FLOW", help="only these flows")
    add("--only", nargs="+", default=[], metavar="NAME", help="only these regressions")
    add("--count", type=int, help="rounds of replays, or timed pairs (3 of each)")
    add("--jobs", type=int, default=2, help="processes at once, except while timing (2)")
    add("--plain", action="store_true", help="plant the regressions under the plain tests too")
    add("--no-learn", action="store_true", help="record without --taskv3-learn")
    add("--fresh", action="store_true", help="forget the named measures' earlier results")
    add("--verbose", "-v", action="store_true", help="print failures whole")
    options = parser.parse_args()
    options.measures = options.measures or USUAL
    for given, known in (
        (options.measures, MEASURES),
        (options.only, [name for app in options.apps for name in APPS[app].regressions]),
        (options.flows, [flow for app in options.apps for flow in Suite(APPS[app]).flows]),
    ):
        if unknown := set(given) - set(known):
            parser.error(f"there is no {', '.join(unknown)}. Choose from: {', '.join(known)}")
    return options


def measure(suites: list[Suite], options: argparse.Namespace) -> None:
    wanted = set(options.measures)

    def each(title, work):
        print(f"{title} ...", file=sys.stderr, flush=True)
        with ThreadPoolExecutor(options.jobs) as pool:
            list(pool.map(work, suites))

    def prepare(suite):
        install(suite.app, suite.app.version)
        if "record" in wanted or (wanted != {"install"} and not suite.rows("record")):
            measures.record(suite, learn=not options.no_learn)
        suite.flows = [f for f in measures.recorded(suite) if f in (options.flows or suite.flows)]
        for name in wanted - {"record"} if options.fresh else ():
            suite.forget(f"{name}*")

    each("Preparing", prepare)
    suites = [suite for suite in suites if suite.flows]
    if "replays" in wanted:
        each("Replaying", lambda suite: measures.replays(suite, options.count or 3))
    if "regressions" in wanted:
        each("Planting", lambda s: measures.regressions(s, options.only, plain=options.plain))
    if "time" in wanted:
        for suite in suites:
            print(f"Timing {suite.app.title} ...", file=sys.stderr, flush=True)
            measures.pairs(suite, options.count or 3)


def run_pytest(name: str = "", *arguments: str) -> int:
    if name not in APPS:
        sys.exit(f"Name an app after `pytest`: {', '.join(APPS)}.")
    app = APPS[name]
    install(app, os.environ.get("APP_VERSION", app.version))
    command = [sys.executable, "-m", "pytest", *arguments]
    return subprocess.run(command, cwd=Suite(app).path).returncode


def main() -> int:
    if sys.argv[1:2] == ["pytest"]:
        return run_pytest(*sys.argv[2:])
    options = parse()
    suites = [Suite(APPS[name]) for name in options.apps]
    try:
        if set(options.measures) != {"table"}:
            measure(suites, options)
    finally:
        table.show(suites, verbose=options.verbose)
    return 0


if __name__ == "__main__":
    sys.exit(main())
