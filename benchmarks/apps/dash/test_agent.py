from benchmarks.apps.catalog import FILES
from benchmarks.apps.dash import checks, scripts
from pytest_taskv3 import ScriptedModel


def test_filter(taskv3, app):
    outcome = taskv3.run(
        "Show Turin with at least 20 units as of 14 April 2031, "
        "and report the best-selling product and its units",
        url=app.url,
        model=ScriptedModel(scripts.FILTER),
    )
    assert outcome.status == "completed"


def test_edit(taskv3, app, own_checks):
    outcome = taskv3.run(
        "In the Data tab set Lamp's units to 77, save, export, and upload lines.csv",
        url=app.url,
        files=[FILES / "lines.csv"],
        model=ScriptedModel(scripts.EDIT),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.edited(app, *outcome.downloads)
