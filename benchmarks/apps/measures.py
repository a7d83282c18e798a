"""Recording, and the measures of the main table."""

import re
import shutil

from benchmarks.apps.suite import PLAIN, REPLAY, Row, Suite, problem


def record(suite: Suite, *, learn: bool = True) -> None:
    """Records anew. Whatever was measured with the old recordings goes with them."""
    shutil.rmtree(suite.recordings, ignore_errors=True)
    suite.forget("*", but="sift")
    suite.run("test_agent.py", "--taskv3-record", keep="record")
    if learn and (flows := recorded(suite)):
        plan = [{"flow": flow} for flow in flows]
        suite.run("test_agent.py", "--taskv3-learn", plan=plan, keep="learn")
        for rules in re.findall(r"(?m)^taskv3: learned \d.*\n((?:  .*\n)+)", suite.output):
            for rule in rules.splitlines():
                suite.add("rules", {"rule": rule.strip()})


def recorded(suite: Suite) -> list[str]:
    """The selected flows that have a recording."""
    good = {row["flow"] for row in suite.rows("record") if not problem(row)}
    return [flow for flow in suite.flows if flow in good]


def replays(suite: Suite, count: int) -> None:
    """Replays the unchanged app, freshly started each time."""
    for _ in range(count):
        suite.run(*REPLAY, keep="replays")


def regressions(suite: Suite, names: list[str], *, plain: bool) -> None:
    plan: list[Row] = [
        {"flow": regression.flow, "regression": name}
        for name, regression in suite.app.regressions.items()
        if regression.flow in suite.flows and (not names or name in names)
    ]
    if plan:
        with suite.copy() as twin:
            twin.run(*REPLAY, plan=plan, keep="regressions")
            if plain:
                twin.run(*PLAIN, plan=plan, keep="regressions-plain")


def pairs(suite: Suite, count: int) -> None:
    """Times both kinds of test in alternating order. Each replay also counts for false reds."""
    sides = [("replay", REPLAY, "replays"), ("plain", PLAIN, "plain")]
    done = len(suite.rows("time"))
    for number in range(done, done + count):
        pair: Row = {"green": True, "flows": suite.flows}
        for side, arguments, keep in sides[:: -1 if number % 2 else 1]:
            rows = suite.run(*arguments, keep=keep)
            pair[side] = suite.seconds
            pair[f"{side}_start"] = sum(row.get("app_start", 0) for row in rows)
            pair["green"] &= not any(map(problem, rows))
        suite.add("time", pair)
