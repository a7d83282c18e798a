"""Sifts mutations under the plain tests, replays those that count, and prints the score.

Sifting does not involve the plugin, so its results outlive a new recording.
"""

from collections import Counter
from collections.abc import Sequence

from benchmarks.apps import table
from benchmarks.apps.mutations import drawing, witness
from benchmarks.apps.suite import PLAIN, Row, Suite, problem


def sift(suite: Suite, count: int, seed: int) -> list[Row]:
    """The first `count` mutations of this seed that change something, and the plain verdicts."""
    order: list[Row] = []
    with suite.copy() as twin:
        while len(counted := _counted(suite, seed)) < count:
            controls = [] if order else twin.each_flow(mutation=None, seed=seed, witness=True)
            order = order or _draw(twin, seed)
            tried = [row["mutation"] for row in suite.rows("sift") if row["seed"] == seed]
            left = [row for row in order if row["mutation"] not in tried]
            if not left:
                break
            # Enough that another start of the app is seldom needed.
            batch = left[: (count - len(counted)) * 4 // 3 + 1]
            twin.run(*PLAIN, plan=controls + batch, keep="sift")
    return counted[:count]


def replay(suite: Suite, count: int, seed: int) -> None:
    done = [row["mutation"] for row in suite.rows("mutations") if row["seed"] == seed]
    plan = [
        {name: row[name] for name in ("flow", "mutation", "seed", "changed", "detail")}
        | {"plain": "failure" in row}
        for row in sift(suite, count, seed)
        if row["mutation"] not in done
    ]
    flows = dict.fromkeys(row["flow"] for row in plan)
    controls = [{"flow": flow, "mutation": None, "seed": seed} for flow in flows]
    if plan:
        with suite.copy() as twin:
            twin.run(*suite.replay, plan=plan + controls, keep="mutations")
    _sift_misses_again(suite, seed)


def _sift_misses_again(suite: Suite, seed: int) -> None:
    """A screenshot or a request may have differed by chance, and not because of the mutation."""
    done = [None, *(row["mutation"] for row in suite.rows("resift"))]
    plan = [
        {"flow": row["flow"], "mutation": row["mutation"], "seed": seed, "witness": True}
        for row in suite.rows("mutations")
        if row["seed"] == seed and row["mutation"] not in done and not problem(row)
    ]
    if plan:
        with suite.copy() as twin:
            _draw(twin, seed)
            twin.run(*PLAIN, plan=plan, keep="resift")


def _counted(suite: Suite, seed: int) -> list[Row]:
    rows = [row for row in suite.rows("sift") if row["seed"] == seed and _counts(row)]
    return [row for row in rows if row["flow"] in suite.flows]


def _counts(row: Row) -> bool:
    return bool(row.get("sent") and (row.get("changed") or "failure" in row) and "error" not in row)


def _draw(suite: Suite, seed: int) -> list[Row]:
    """Surveys afresh, since a page that shows today's date would differ from an old survey."""
    plan = [
        {"flow": flow, "survey": str(path)}
        for flow in suite.flows
        for path in witness.survey_files(suite.path, flow)
    ]
    if failures := list(filter(None, map(problem, suite.run(*PLAIN, plan=plan)))):
        raise RuntimeError(f"A plain test of {suite.app.title} fails unchanged:\n{failures[0]}")
    by_flow = {}
    for flow in suite.flows:
        one, two = (_candidates(survey) for survey in witness.surveys(suite.path, flow))
        # One that is not found twice holds a token, and would not be found a third time.
        by_flow[flow] = [dict(mutation) for mutation in one & two]
    return [
        {"flow": flow, "mutation": mutation, "seed": seed, "witness": True}
        for flow, mutation in drawing.in_order(by_flow, seed)
    ]


def _candidates(survey: witness.Survey) -> set[tuple]:
    text = "\n".join(look.text for look in survey.looks)
    shown = drawing.Shown(text, survey.selectors, survey.requests)
    traffic = {(sent.path, sent.body): sent for sent in survey.traffic}.values()
    return {tuple(mutation.items()) for mutation in drawing.candidates(traffic, shown)}


def show(suites: Sequence[Suite], *, verbose: bool) -> None:
    sifted = [row | {"app": s.app.title} for s in suites for row in s.rows("sift")]
    if not sifted:
        return
    blanks = [row for row in sifted if not row["mutation"]]
    sifted = [row for row in sifted if row["mutation"]]
    replayed = [row | {"app": s.app.title} for s in suites for row in s.rows("mutations")]
    controls = [row for row in replayed if not row["mutation"]]
    unsteady = {(row["app"], row["flow"]) for row in controls if problem(row)}
    mutated = [row for row in replayed if row["mutation"]]
    scored = [
        row
        for row in mutated
        if row.get("sent") and "error" not in row and (row["app"], row["flow"]) not in unsteady
    ]

    def line(label: str) -> list[object]:
        drawn, rows = (
            [row for row in group if label in ("All", row["app"], row["mutation"]["kind"])]
            for group in (sifted, scored)
        )
        caught = (sum(bool(problem(row)) for row in rows), sum(row["plain"] for row in rows))
        shares = (f"{n} of {len(rows)} ({n / len(rows):.0%})" if rows else "-" for n in caught)
        return [label[0].upper() + label[1:], len(drawn), sum(map(_counts, drawn)), *shares]

    labels = [*drawing.KINDS, *dict.fromkeys(row["app"] for row in sifted), "All"]
    columns = ("Mutation", "Tried", "Changed something", "Caught by replay", "By plain tests")
    table.markdown(columns, map(line, labels))
    reds = [row for row in controls if problem(row)]
    alarms = [row for row in blanks if row.get("changed") or problem(row)]
    print(f"\nUnchanged runs that seemed changed: {table.share(len(alarms), len(blanks))}.")
    print(f"Unchanged replays that went red: {table.share(len(reds), len(controls))}.")
    if unscored := len(mutated) - len(scored):
        print(f"Not scored, as replay never met them or their control was red: {unscored}.")
    table.listing(
        "Seemed changed",
        (f"{r['app']} {r['flow']}: {r.get('changed')} {r.get('detail')}" for r in alarms),
    )
    table.listing("Red controls", (f"{r['app']}: {table.cause(r, whole=verbose)}" for r in reds))
    missed = [row for row in scored if not problem(row)]
    kinds = Counter(
        row["mutation"]["kind"] + ", which changed the " + (" and ".join(row["changed"]) or "test")
        for row in missed
    )
    table.listing("Kinds missed", kinds.elements())
    again = [row for suite in suites for row in suite.rows("resift")]
    void = table.share(sum(not _counts(row) for row in again), len(again))
    print(f"\nMisses that changed nothing when they were sifted again: {void}.")
    if verbose:
        table.listing("Missed", map(_describe, missed))


def _describe(row: Row) -> str:
    mutation = row["mutation"]
    old, new = (" ".join(mutation[side].split())[:160] for side in ("old", "new"))
    where = f"{row['app']} {row['flow']}: {mutation['kind']} in {mutation['path']}"
    return f"{where}: {old!r} becomes {new!r}. What differed: {row['detail'] or 'the picture'}"
