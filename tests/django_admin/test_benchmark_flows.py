"""The Django flows of `make apps`, recorded afresh and replayed on a newly started app."""

import pytest

from benchmarks.apps import measures
from benchmarks.apps.catalog import APPS
from benchmarks.apps.install import install
from benchmarks.apps.suite import REPLAY, Suite, problem


@pytest.mark.slow
def test_flows_replay_untuned_and_catch_a_regression(tmp_path):
    app = APPS["django_admin"]
    install(app, app.version)
    suite = Suite(app, tmp_path)
    measures.record(suite, learn=False)
    assert [problem(row) for row in suite.rows("record")] == ["", "", ""]

    planted = {"flow": "export_delete", "regression": "download_traceback"}
    *unchanged, broken = suite.run(*REPLAY, plan=[*suite.each_flow(), planted])
    assert [problem(row) for row in unchanged] == ["", "", ""]
    assert "parts.csv" in broken["failure"]
