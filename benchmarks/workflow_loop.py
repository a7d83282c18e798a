"""What one value of a workflow's loop costs at 100 values, against its cost at 10.

    python benchmarks/workflow_loop.py [--pairs 3] [--values 10 100]

A cruise loops over links and reads one amount from each page. The time is that of the call alone,
recorded and then replayed. The sizes run in alternating order, and a ratio is the median of the
pairs. Each should be at most 1.3.
"""

import argparse
import statistics

from harness import project

TARGET = 1.3
TEST = """
import os, time
from pathlib import Path
from pytest_taskv3 import ScriptedModel, step

VALUES = int(os.environ["VALUES"])
LINKS = [f"/items/{number}" for number in range(1000, 1000 + VALUES)]

def app(environ, start_response):
    start_response("200 OK", [("Content-Type", "text/html")])
    path = environ["PATH_INFO"]
    if path == "/":
        return [f"<a href={link}>Item {link[-4:]}</a> ".encode() for link in LINKS]
    return [f"<h1>Item {path[-4:]}</h1><p>Amount: {path[-4:]}.50</p>".encode()]

def test_it(taskv3, taskv3_serve):
    read = step.finish("completed", "Read.", {"amount": lambda seen: seen.search(r"\\d+\\.50")})
    model = ScriptedModel([
        step.answer(title="Amounts"),
        step.answer(achieved=False, task_type="loop", plan="Read it", loop_values="The links"),
        step.observe(),
        step.finish("completed", "Listed.", {"values": LINKS, "are_links": True}),
        step.answer(extract="The amount", output={"type": "object", "required": ["amount"]}),
        *[step.observe(), read] * VALUES,
        step.answer(achieved=True),
    ])
    url = taskv3_serve(app).url
    import pytest_taskv3.workflow.entry, jsonschema  # Or the short loop would seem the dearer.
    start = time.perf_counter()
    outcome = taskv3.cruise("Read every amount", url, model=model)
    Path("seconds").write_text(str(time.perf_counter() - start), encoding="utf-8")
    assert [item["output"]["amount"] for item in outcome.extracted_output] == [
        f"{link[-4:]}.50" for link in LINKS
    ]
"""


def cost_a_value(values):
    with project() as work:
        work.write("test_it.py", TEST)
        cost = {}
        for name, flag in (("ms to record", "--taskv3-record"), ("ms to replay", "--taskv3")):
            work.pytest(flag, VALUES=str(values))
            cost[name] = 1000 * float((work.path / "seconds").read_text(encoding="utf-8"))
        (cassette,) = work.path.glob("__taskv3__/*/*.cassette.yaml")
        cost["cassette bytes"] = cassette.stat().st_size
    return {name: total / values for name, total in cost.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--pairs", type=int, default=3)
    parser.add_argument("--values", type=int, nargs=2, default=[10, 100])
    arguments = parser.parse_args()
    few, many = arguments.values
    orders = [(many, few) if pair % 2 else (few, many) for pair in range(arguments.pairs)]
    pairs = [{values: cost_a_value(values) for values in order} for order in orders]
    print(f"{'A value costs':<16}{f'of {few}':>10}{f'of {many}':>10}{'ratio':>8}")
    ratios = []
    for name in pairs[0][few]:
        small, large = (statistics.median(pair[n][name] for pair in pairs) for n in (few, many))
        ratios.append(statistics.median(pair[many][name] / pair[few][name] for pair in pairs))
        print(f"{name:<16}{small:>10.0f}{large:>10.0f}{ratios[-1]:>8.2f}")
    raise SystemExit(max(ratios) > TARGET)


if __name__ == "__main__":
    main()
