from benchmarks.apps.catalog import FILES, PASSWORD
from benchmarks.apps.django_admin import checks, scripts
from pytest_taskv3 import ScriptedModel


def test_create(taskv3, app, own_checks):
    outcome = taskv3.run(
        "Log in as boss. Add a part 'Hinge' from Birch Metals, tag steel, price 4.20, "
        "notes 'fragile', with the datasheet, and one bin: shelf A1, count 7",
        url=app.url + "/admin/",
        secrets={"password": PASSWORD},
        files=[FILES / "hinge.txt"],
        model=ScriptedModel(scripts.CREATE),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.created(app)


def test_edit(taskv3, logged_in, own_checks):
    outcome = taskv3.run(
        "Find Nut M6, make it available from today, give it a new supplier 'Dune Ltd', "
        "and report what its history says",
        url=logged_in.url + "/admin/depot/part/",
        model=ScriptedModel(scripts.EDIT),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.edited(logged_in)


def test_export_delete(taskv3, logged_in, own_checks):
    outcome = taskv3.run(
        "Export the parts that are out of stock as CSV, then delete them",
        url=logged_in.url + "/admin/depot/part/",
        model=ScriptedModel(scripts.EXPORT_DELETE),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.exported_and_deleted(logged_in, *outcome.downloads)
