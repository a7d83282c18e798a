"""Changes the shop in every way that it offers, under one recorded purchase.

    python benchmarks/site_changes.py

Replay must notice each change. Healing must mend the harmless ones, with the server receiving
the right order, and refuse the others. The test asserts nothing of its own on a broken site, so
every catch is the plugin's.
"""

import sys

from harness import project

from pytest_taskv3.sample_sites.shop.changes import CHANGES

TEST = """
import os
import pytest
from pytest_taskv3 import ScriptedModel, step
from pytest_taskv3.sample_sites.shop.changes import CHANGES

CUSTOMER = {"Full name": "Ada Example", "Email": "ada@example.test", "Address": "1 Harbour Road"}

@pytest.mark.parametrize("change", CHANGES)
def test_purchase(change, taskv3, taskv3_site):
    shop = taskv3_site("shop", change=change if os.environ.get("CHANGED") else None)
    turns = [
        step.observe(),
        [step.click("link", "Blue mug"), step.observe()],
        [step.type("spinbutton", "Quantity", "2"), step.click("button", "Add to cart"),
         step.observe()],
        [step.click("link", "Checkout"), step.observe()],
        [*(step.type("textbox", *field) for field in CUSTOMER.items()),
         step.select_option("combobox", "Country", "Norway"), step.click("button", "Place order")],
        step.finish("completed", "Ordered", "38.00"),
    ]
    model = ScriptedModel(turns)
    taskv3.run("Buy two blue mugs", url=shop.url, volatile=[r"ORD-\\d+"], model=model)
    if CHANGES[change].kind == "harmless":
        (order,) = shop.state.orders
        assert order.items == {"Blue mug": 2}
        assert [order.name, order.email, order.address] == list(CUSTOMER.values())
        assert order.country == "Norway"
"""


def outcomes(suite, mode):
    results = suite.results(mode, "-n", "2", CHANGED="1")
    return {name.rpartition("-")[2].rstrip("]"): text for name, text in results.items()}


def main():
    with project() as suite:
        suite.write("test_changes.py", TEST)
        suite.pytest("--taskv3-record", "-n", "2")
        replayed, healed, again = (outcomes(suite, f"--taskv3{m}") for m in ("", "-heal", ""))
    harmless = [name for name, change in CHANGES.items() if change.kind == "harmless"]
    breaking = [name for name in CHANGES if name not in harmless]
    checks = {
        "breaks caught by replay": {n: "Drift" in (replayed[n] or "") for n in breaking},
        "harmless changes noticed by replay": {n: "Drift" in (replayed[n] or "") for n in harmless},
        "harmless changes healed, and replayed": {n: not (healed[n] or again[n]) for n in harmless},
        "breaks that healing refused": {n: "Cannot heal" in (healed[n] or "") for n in breaking},
    }
    for title, passed in checks.items():
        print(f"{title}: {sum(passed.values())} of {len(passed)}")
        for name in passed:
            if not passed[name]:
                print(f"  {name}: {healed[name] if 'heal' in title else replayed[name]}")
    longest = max(len((text or "").splitlines()) for text in [*replayed.values(), *healed.values()])
    print(f"longest failure: {longest} lines")
    if "--verbose" in sys.argv:
        print(*(f"{name}\n{replayed[name]}\n{healed[name]}\n" for name in CHANGES), sep="\n")
    return not all(all(passed.values()) for passed in checks.values())


if __name__ == "__main__":
    sys.exit(main())
