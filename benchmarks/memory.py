"""The memory of the pytest process over a suite of 200 replayed tests.

python benchmarks/memory.py
"""

from harness import project

TEST = """
import gc, resource, sys
import pytest
from pytest_taskv3 import ScriptedModel, step

@pytest.mark.parametrize("number", range(1, 201))
def test_it(number, taskv3, taskv3_site):
    turns = [step.observe(), [step.click("link", "Blue mug"), step.observe()], step.finish()]
    url = taskv3_site("shop").url
    taskv3.run("Open the blue mug", url=url, model=ScriptedModel(turns), cassette="mug")
    if number in (20, 100, 200):
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
        print(f"\\nafter {number} tests: peak {megabytes:.0f} MB, {len(gc.get_objects())} objects")
"""

if __name__ == "__main__":
    with project() as suite:
        suite.write("test_many.py", TEST)
        suite.pytest("--taskv3-record", "test_many.py::test_it[chromium-1]")
        suite.pytest("--taskv3", "-s")
        print(*(line for line in suite.output.splitlines() if "peak" in line), sep="\n")
