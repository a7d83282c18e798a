"""Replays the solved tasks, and prints the table."""

import sys

from benchmarks.apps.suite import Row, Suite, problem
from benchmarks.apps.table import cause, listing, markdown, share

_COLUMNS = ("App", "Not played", "Solved", "Turns", "Turns wasted", "Replayed", "Answered by")


def attempts(suite: Suite) -> list[Row]:
    """An attempt begins when the goal is shown, so an app that fails to start costs none."""
    ended, played, replayed = (
        {row["flow"]: row for row in suite.rows(measure)}
        for measure in ("ended", "played", "replays")
    )
    rows = []
    for flow in suite.flows:
        asked = [row for row in suite.rows("asked") if row["flow"] == flow]
        if not asked:
            continue
        row = {"task": f"{suite.app.name}/{flow}", "flow": flow, "by": asked[0]["by"]}
        if (end := ended.get(flow)) and flow in played:
            wasted = len(end["erred"] + end["repeated"])
            row |= end | {"wasted": wasted, "failure": problem(played[flow])}
        else:
            turns = len(asked) - 1
            failure = problem(played.get(flow, {})) or "stopped, or still under way"
            row |= {"status": "no verdict", "turns": turns, "wasted": turns, "failure": failure}
        rows.append(row | {"replay": replayed.get(flow)})
    return rows


def replay(suite: Suite) -> None:
    """Works on a copy, so that no recording is ever learned from twice."""
    solved = [row for row in attempts(suite) if not problem(row)]
    if all(row["replay"] for row in solved):
        return
    print(f"Learning and replaying {suite.app.title} ...", file=sys.stderr, flush=True)
    plan = [{"flow": row["flow"]} for row in solved]
    with suite.copy() as twin:
        for flag, keep in (("--taskv3-learn", "learn"), ("--taskv3", "replays")):
            suite.forget(keep)
            twin.run("test_tasks.py", flag, plan=plan, keep=keep)


def show(suites: list[Suite], *, verbose: bool) -> None:
    groups = [(suite.app.title, len(suite.flows), attempts(suite)) for suite in suites]
    rows = [row for *_, group in groups for row in group]
    groups.append(("All", sum(len(suite.flows) for suite in suites), rows))
    markdown(_COLUMNS, (_line(*group) for group in groups))
    listing(
        "Not solved, with the player's own verdict",
        (f"{r['task']} ({r['status']}): {cause(r, whole=verbose)}" for r in rows if problem(r)),
    )
    listing(
        "Wasted turns",
        (
            f"{row['task']}: {what} in turn {', '.join(map(str, row[kind]))}"
            for row in rows
            for kind, what in (("erred", "an error or a refusal"), ("repeated", "a repeated read"))
            if row.get(kind)
        ),
    )
    reds = [row for row in rows if problem(row["replay"] or {})]
    listing("Red on replay", (f"{r['task']}: {cause(r['replay'], whole=verbose)}" for r in reds))


def _line(title: str, tasks: int, rows: list[Row]) -> list[object]:
    turns = sum(row["turns"] for row in rows)
    replays = [row["replay"] for row in rows if row["replay"]]
    return [
        title,
        tasks - len(rows),
        share(sum(not problem(row) for row in rows), len(rows)),
        turns,
        share(sum(row["wasted"] for row in rows), turns),
        share(sum(not problem(row) for row in replays), len(replays)),
        ", ".join(sorted({row["by"] for row in rows})) or "-",
    ]
