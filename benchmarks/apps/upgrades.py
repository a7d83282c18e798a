"""Replays an app's recordings on its next version, and counts what there is to review."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.apps import table
from benchmarks.apps.install import install
from benchmarks.apps.suite import PLAIN, REPLAY, Suite, problem


def upgrade(suite: Suite) -> None:
    suite.forget("upgrades")
    for version in list(suite.app.versions)[1:]:
        install(suite.app, version)
        with suite.copy() as twin:
            plain = twin.run(*PLAIN, APP_VERSION=version)
            replays = twin.run(*REPLAY, APP_VERSION=version)
            command = [Path(sys.executable).with_name("taskv3"), "review", "--json"]
            review = subprocess.run(command, cwd=twin.path, capture_output=True, text=True)
        if not review.stdout:
            raise RuntimeError(f"`taskv3 review` failed:\n{review.stderr}")
        row = {"version": version, "seconds": twin.seconds, "replays": replays, "plain": plain}
        suite.add("upgrades", row | json.loads(review.stdout))


def show(suites: Sequence[Suite], *, verbose: bool) -> None:
    rows = [(suite.app, row) for suite in suites for row in suite.rows("upgrades")]
    if not rows:
        return

    def line(app, row) -> list[object]:
        tests = len(row["replays"])
        kinds = Counter(change["kind"] for change in row["changes"]).most_common()
        return [
            f"{app.title} {app.version} to {row['version']}",
            table.share(sum(map(bool, map(problem, row["replays"]))), tests),
            len(row["changes"]),
            ", ".join(f"{count} {kind}" for kind, count in kinds) or "-",
            table.share(len(row["broken"]), tests),
            table.share(sum(map(bool, map(problem, row["plain"]))), tests),
        ]

    columns = ("Upgrade", "Red tests", "Changes", "Their kinds", "Broken", "Plain tests broken")
    table.markdown(columns, (line(app, row) for app, row in rows))
    table.listing(
        "Broken",
        (f"{app.name} {b['test']}: {b['reason']}" for app, row in rows for b in row["broken"]),
    )
    if verbose:
        changes = [(app, change) for app, row in rows for change in row["changes"]]
        table.listing(
            "Changes",
            (
                f"{a.name} {c['kind']} {c['where']}: {c['before']!r} to {c['after']!r}"
                for a, c in changes
            ),
        )
