"""The tables in docs/guards.md. `python -m tests.loop.doc_tables` draws them again."""

import re
from dataclasses import fields
from pathlib import Path

from pytest_taskv3.guards import GuardSettings, Thresholds, default_guards
from pytest_taskv3.loop.dispatch import DECISIONS, HOOKS, has_hook
from pytest_taskv3.loop.extension import REFUSALS
from pytest_taskv3.loop.guard import Guard

PAGE = Path(__file__).parents[2] / "docs" / "guards.md"


def guards():
    everything = GuardSettings(
        read_only=True, complete_on_download=True, goal_check="enforce", reask=True
    )
    # No run has both the re-ask and a required download, so two lists are merged.
    listed = default_guards(everything)
    with_download = default_guards(GuardSettings(read_only=True, require_download=True))
    for at, guard in enumerate(with_download):
        if guard.name not in [each.name for each in listed]:
            listed.insert(at, guard)
    rows = [
        (
            f"`{guard.name}`",
            type(guard).__doc__,
            ", ".join(f"`{hook}`" for hook in (*DECISIONS, "objection") if has_hook(guard, hook)),
            ", ".join(
                f"`{each.name}` {each.default}"
                for each in fields(Thresholds)
                if hasattr(guard, each.name)
            ),
        )
        for guard in listed
    ]
    return ("Guard", "What it does", "Decides in", "Thresholds"), rows


def refusals():
    return ("Detail", "When"), [(f"`{reason}`", when) for reason, when in REFUSALS.items()]


def hooks():
    rows = []
    for hook in HOOKS:
        method = getattr(Guard, hook)
        parameters = ", ".join(method.__code__.co_varnames[1 : method.__code__.co_argcount])
        returns = ", ".join(f"`{kind.__name__}`" for kind in DECISIONS.get(hook, ()))
        rows.append((f"`{hook}({parameters})`", method.__doc__, returns))
    return ("Hook", "Meaning", "Decisions"), rows


def decisions():
    kinds = dict.fromkeys(kind for allowed in DECISIONS.values() for kind in allowed)
    rows = [(f"`{kind.__name__}`", kind.__doc__, f"`{kind('').action}`") for kind in kinds]
    return ("Decision", "What the loop does", "Fires as"), rows


def redrawn(page):
    for table in (guards, refusals, hooks, decisions):
        head, rows = table()
        lines = [head, ["---"] * len(head), *rows]
        text = "".join(f"| {' | '.join(line)} |\n" for line in lines)
        start = f"<!-- drawn from the code: {table.__name__} -->\n\n"
        before, after = page.split(start)
        page = before + start + text + re.sub(r"\A(\|.*\n)*", "", after)
    return page


if __name__ == "__main__":
    PAGE.write_text(redrawn(PAGE.read_text("utf-8")), "utf-8", newline="\n")
