import json

import pytest

from pytest_taskv3.loop.conversation import Usage
from pytest_taskv3.report.prices import Cost, price
from pytest_taskv3.report.rates import wilson
from tests.report.conftest import summary_of

LIVE = ("--taskv3-live", "--taskv3-json=out.json")
FLAKY = """
import pytest
from pytest_taskv3 import ScriptedModel, step

@pytest.mark.taskv3_pass_rate({least})
def test_flaky(brew, request):
    gives_up = ScriptedModel([step.finish("terminated", "No kettle")])
    outcome = brew(model=gives_up if "trial2" in request.node.name else None)
    assert outcome.status == "completed"
"""


def rates(project):
    return json.loads((project.path / "out.json").read_bytes())["pass_rates"]


@pytest.mark.parametrize(
    ("passed", "trials", "interval"),
    [(8, 10, (0.4902, 0.9433)), (0, 5, (0, 0.4345)), (20, 20, (0.8389, 1))],
)
def test_wilson_intervals(passed, trials, interval):
    assert wilson(passed, trials) == pytest.approx(interval, abs=1e-4)


def test_prices():
    assert price("gpt-4o", Usage(1_000_000, 0, 500_000)) == pytest.approx(1.875)
    assert price("openai/gpt-4o", Usage(1000)) > 0
    assert price("my-own-model", Usage(1000)) is None
    known, unknown = ("gpt-4o", 10_000, 1_000, 0), ("my-own-model", 500, 0, 0)
    assert str(Cost.of([unknown])) == "500 tokens (cost unknown)"
    assert str(Cost.of([known, unknown])) == "11,500 tokens ($0.0350 and the rest unknown)"
    assert Cost.of([known, unknown]).cost is None
    assert Cost.of([("scripted", 9, 9, 0), ("console", 9, 9, 0)]) == Cost()


def test_models_are_compared_against_the_ordinary_snapshot(project):
    project.makepyfile(
        test_it="""
        import os
        import pytest
        from pytest_taskv3 import ScriptedModel, step

        @pytest.mark.parametrize("tea", ["green"])
        def test_brew(tea, brew, request, taskv3_snapshot):
            gives_up = ScriptedModel([step.finish("terminated", "No kettle")])
            is_off = "local-trial2" in request.node.name
            assert brew(model=gives_up if is_off else None) == taskv3_snapshot
        """
    )
    project.go("--taskv3-record").assert_outcomes(passed=1)
    files = {path: path.read_bytes() for path in project.path.glob("__taskv3__/*/*")}

    result = project.go(*LIVE, "--taskv3-repeat=2", "--taskv3-model=gpt-4o", "--taskv3-model=local")

    result.assert_outcomes(passed=3, failed=1)
    assert summary_of(result)[2:7] == [
        "  model             passed  rate  95% interval  turns  tokens     cost  verdict",
        "test_it.py::test_brew[chromium-green]",
        "  gpt-4o               2/2  100%      34%-100%    3.0  33,000    $0.10  passes",
        "  local + scripted     1/2   50%        9%-91%    2.0  16,500  unknown  flaky",
        "      1 failed: terminated: No kettle",
    ]
    priced, local = rates(project)
    assert (priced["tokens"], priced["cost"], priced["interval"]) == (66_000, 0.21, [0.3424, 1])
    assert (local["cost"], local["failures"][0]["count"]) == (None, 1)
    assert {path: path.read_bytes() for path in project.path.glob("__taskv3__/*/*")} == files


def test_failures_within_the_pass_rate_leave_the_exit_status_alone(project):
    project.makepyfile(test_it=FLAKY.format(least=0.75))
    result = project.go(*LIVE, "--taskv3-repeat=4", "-n2", "-x")
    result.assert_outcomes(passed=3, xfailed=1)
    assert result.ret == 0
    result.stdout.fnmatch_lines(["*3/4*flaky, meets 75%"])


def test_a_pass_rate_that_is_missed_or_wrong_fails(project):
    project.makepyfile(test_low=FLAKY.format(least=0.8), test_wrong=FLAKY.format(least=80))
    result = project.go(*LIVE, "--taskv3-repeat=2")
    result.assert_outcomes(passed=1, failed=1, errors=2)
    result.stdout.fnmatch_lines(["*Give a share from 0 to 1*", "*1/2*flaky, below 80%"])


def test_the_rate_is_judged_on_the_trials_that_ran(project):
    project.makepyfile(test_it=FLAKY.format(least=0.75))
    result = project.go(*LIVE, "--taskv3-repeat=4", "-k", "trial2")
    result.assert_outcomes(xfailed=1)
    assert result.ret == 1


def test_workers_share_the_cap(project):
    project.makepyfile(test_it="def test_it(brew): brew()")
    flags = ["--taskv3-repeat=12", "--taskv3-model=gpt-4o", "--taskv3-max-cost=0.3", "-n2"]
    result = project.go(*LIVE, *flags)

    assert result.ret == 1
    data = json.loads((project.path / "out.json").read_bytes())
    # Nine calls reach the cap, and the other worker may have one under way.
    assert data["spent"]["cost"] in (0.315, 0.35)
    assert data["tests"]["capped"] >= 9
    assert [rate["pass_rate"] for rate in data["pass_rates"]] == [1]
    result.stdout.fnmatch_lines(["taskv3: --taskv3-max-cost cut * tests short."])


def test_a_cap_needs_a_price(project):
    project.makepyfile(
        test_it="""
        def test_unpriced(brew): brew(model="local")
        def test_scripted(brew): brew()
        """
    )
    result = project.go("--taskv3-record", "--taskv3-max-cost=1")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["--taskv3-max-cost cannot be kept: *no price for 'local'*"])
    assert "spent" not in summary_of(result)[0]
