"""Replays the unchanged apps under varied conditions, each on a freshly started app."""

import os
import random
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path

from benchmarks.apps import table
from benchmarks.apps.install import oldest_chromium
from benchmarks.apps.suite import REPLAY, Row, Suite, problem

FONTS = {"serif": "DejaVu Serif", "mono": "Liberation Mono"}
CONDITIONS = {
    "idle": "an idle machine, the flows in a shuffled order",
    "alone": "each flow in a process of its own",
    "loaded": "more than two busy processes a core",
    "slow": "every response delayed by 0 to 0.5 s",
    "zone": "the machine in UTC+14",
    "day": "45 days later",
    "hour": "the top of an hour",
    **{name: f"every system font replaced by {family}" for name, family in FONTS.items()},
    "browser": "the oldest Chromium that Debian offers",
}
_FONTCONFIG = """<fontconfig>
  <include>/etc/fonts/fonts.conf</include>
  <match target="pattern">
    <edit name="family" mode="assign_replace" binding="strong"><string>{}</string></edit>
  </match>
</fontconfig>"""
# libfaketime 0.9.10 shifts the monotonic deadline of Python's own sleep, which then raises EINVAL.
_SLEEP = "import select, time\ntime.sleep = lambda seconds: select.select([], [], [], seconds)\n"


def soak(suites: Sequence[Suite], count: int, conditions: Sequence[str], jobs: int) -> None:
    for condition in conditions:
        if lacking := _lacks(condition):
            sys.exit(f"The condition `{condition}` needs {lacking}. Install it, or use --only.")
    flows = cycle([(suite, flow) for suite in suites for flow in suite.flows])
    for number, condition in enumerate(conditions):
        plans = defaultdict(list)
        share = len(range(number, count, len(conditions)))
        for index, (suite, flow) in enumerate(islice(flows, share)):
            row = {"flow": flow, "condition": condition, "delay": 0.5 * (condition == "slow")}
            plans[suite, index if condition == "alone" else 0].append(row)
        print(f"Soaking: {CONDITIONS[condition]} ...", file=sys.stderr, flush=True)
        busy = 2 * (os.cpu_count() or 1) + 1
        workers = {"idle": 1, "loaded": busy}.get(condition, jobs)
        # The replays load the machine themselves, and spinning processes make up the rest.
        spinners = busy - len(plans) if condition == "loaded" and plans else 0
        with _spinning(spinners), ThreadPoolExecutor(workers) as pool:
            list(pool.map(_replay, [suite for suite, _ in plans], plans.values()))


def _replay(suite: Suite, plan: list[Row]) -> None:
    random.Random(len(suite.rows("soak"))).shuffle(plan)
    with suite.copy() as twin:
        twin.run(*REPLAY, plan=plan, keep="soak", **settings(plan[0]["condition"], twin.path))


def settings(condition: str, folder: Path) -> dict[str, str]:
    """The environment of pytest, and so of the app and the browser."""
    if condition in FONTS:
        (folder / "fonts.conf").write_text(_FONTCONFIG.format(FONTS[condition]))
        return {"FONTCONFIG_FILE": str(folder / "fonts.conf")}
    if condition == "browser":
        return {"PATH": os.pathsep.join([str(oldest_chromium()), os.environ["PATH"]])}
    if condition == "day":
        return _later(45 * 24 * 3600, folder)
    if condition == "hour":
        # The hour turns during the first flow, and the others run in its first minute.
        return _later(int(3595 - time.time()) % 3600, folder)
    return {"TZ": "Pacific/Kiritimati"} if condition == "zone" else {}


def _later(seconds: int, folder: Path) -> dict[str, str]:
    (folder / "faked").mkdir(exist_ok=True)
    (folder / "faked" / "sitecustomize.py").write_text(_SLEEP)
    library = subprocess.check_output(["faketime", "-m", "-f", "+0", "printenv", "LD_PRELOAD"])
    return {
        "LD_PRELOAD": library.decode().strip(),
        "FAKETIME": f"+{seconds}",
        "NO_FAKE_STAT": "1",
        "PYTHONPATH": str(folder / "faked"),
        # With the monotonic clock faked, or "fixed", every idle thread of Chromium spins.
        "DONT_FAKE_MONOTONIC": "1",
        "FAKETIME_FORCE_MONOTONIC_FIX": "0",
    }


def _lacks(condition: str) -> str:
    if condition in ("day", "hour") and not shutil.which("faketime"):
        return "faketime"
    if condition == "browser" and not (shutil.which("apt-cache") and oldest_chromium()):
        return "Debian's list of packages, with two versions of chromium-headless-shell"
    family = FONTS.get(condition)
    if family and not (shutil.which("fc-list") and subprocess.check_output(["fc-list", family])):
        return f"fontconfig and the font {family}"
    return ""


@contextmanager
def _spinning(count: int) -> Iterator[None]:
    # Each ends by itself if this process is killed.
    spin = f"import os\nwhile os.getppid() == {os.getpid()}: pass"
    with ExitStack() as stack:
        for _ in range(count):
            process = stack.enter_context(subprocess.Popen([sys.executable, "-c", spin]))
            stack.callback(process.kill)
        yield


def show(suites: Sequence[Suite], *, verbose: bool) -> None:
    rows = [row | {"app": suite.app.name} for suite in suites for row in suite.rows("soak")]
    if not rows:
        return

    def reds(condition: str | None, app: str | None) -> str:
        chosen = [
            r for r in rows if condition in (None, r["condition"]) and app in (None, r["app"])
        ]
        return table.share(sum(bool(problem(row)) for row in chosen), len(chosen))

    apps = [*(suite.app.name for suite in suites), None]
    table.markdown(
        ["False reds with", *(suite.app.title for suite in suites), "All"],
        (
            [CONDITIONS.get(condition, "all"), *(reds(condition, app) for app in apps)]
            for condition in (*CONDITIONS, None)
        ),
    )
    table.listing(
        "False reds",
        (
            f"{row['app']} {row['flow']} ({row['condition']}): {table.cause(row, whole=verbose)}"
            for row in filter(problem, rows)
        ),
    )
