from benchmarks.apps.antd import checks, scripts
from benchmarks.apps.catalog import FILES
from pytest_taskv3 import ScriptedModel


def test_new(taskv3, app, own_checks):
    outcome = taskv3.run(
        "Save an urgent Survey job 'Fix door' for Eli Jude, tags Outdoor and Ladder, in Bergen, "
        "due 14 April 2031, 6 hours, with lines.csv attached",
        url=app.url,
        files=[FILES / "lines.csv"],
        model=ScriptedModel(scripts.NEW),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.saved(app)


def test_delete(taskv3, app, own_checks):
    outcome = taskv3.run(
        "Delete the longest job, then export 'Paint gate' alone",
        url=app.url,
        model=ScriptedModel(scripts.DELETE),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.deleted_and_exported(app, *outcome.downloads)
