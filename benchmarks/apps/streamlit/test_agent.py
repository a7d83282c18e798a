from benchmarks.apps.catalog import FILES
from benchmarks.apps.streamlit import checks, scripts
from pytest_taskv3 import ScriptedModel


def test_filter(taskv3, app, own_checks):
    outcome = taskv3.run(
        "Show Turin's Kettle and Lamp sales with at least 20 units, report the Lamp units from "
        "the data grid, and download the CSV",
        url=app.url,
        model=ScriptedModel(scripts.FILTER),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.downloaded(*outcome.downloads)


def test_restock(taskv3, app, own_checks):
    outcome = taskv3.run(
        "Send a rush restock by Rail for 14 April 2031 with lines.csv",
        url=app.url,
        files=[FILES / "lines.csv"],
        model=ScriptedModel(scripts.RESTOCK),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.restocked(app)
