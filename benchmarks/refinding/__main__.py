"""Prints how often a control is found again, refused, or taken for another.

    python -m benchmarks.refinding [--seed N] [--apps APP ...] [-v]

Pages are captured once for each seed, and kept in .benchmarks/. Only the choice of a control is
scored. A replay also refuses a renamed control that then does something else.
"""

import argparse
import pickle
import sys
from collections import Counter, defaultdict

from benchmarks.apps.suite import SCRATCH
from benchmarks.refinding.capture import DELETED, KEPT, PAGES, capture
from pytest_taskv3.page.changes import Renumbered
from pytest_taskv3.page.diff import diff
from pytest_taskv3.page.match import NoMatch, match

VERDICTS = ("right", "refused", "wrong")


def trials_of(app, seed):
    path = SCRATCH / f"refinding-{app}-{seed}.pickle"
    if not path.exists():
        SCRATCH.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(list(capture(app, seed))))
    return pickle.loads(path.read_bytes())


def verdict_on(trial):
    try:
        found = match(trial.locator, diff(trial.old, trial.new, Renumbered()), Renumbered())
    except NoMatch as refusal:
        return "refused", str(refusal)
    verdict = "right" if found.position == trial.truth else "wrong"
    return verdict, f"{trial.locator.label} became {trial.new[found.position].line}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--apps", nargs="+", choices=PAGES, default=list(PAGES))
    parser.add_argument("-v", action="store_true", help="tell of each miss")
    options = parser.parse_args()
    counts = defaultdict(Counter)
    for app in options.apps:
        for trial in trials_of(app, options.seed):
            verdict, story = verdict_on(trial)
            for row in (trial.kind, "All kept" if trial.kind in KEPT else "All deleted"):
                counts[row][verdict] += 1
            if options.v and verdict != ("right" if trial.kind in KEPT else "refused"):
                print(f"{verdict}, {app}, {trial.kind}: {story}")
    print("| The control is | Right | Refused | Wrong |\n|---|---:|---:|---:|")
    for row in dict.fromkeys([*KEPT, "All kept", *DELETED, "All deleted"]):
        print(f"| {row} | {' | '.join(str(counts[row][verdict]) for verdict in VERDICTS)} |")
    sys.exit(any(row["wrong"] for row in counts.values()))


if __name__ == "__main__":
    main()
