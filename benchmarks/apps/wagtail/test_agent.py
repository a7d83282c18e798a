from benchmarks.apps.catalog import FILES, PASSWORD
from benchmarks.apps.wagtail import checks, scripts
from pytest_taskv3 import ScriptedModel


def test_publish(taskv3, page, app, own_checks):
    outcome = taskv3.run(
        "Log in as boss. Under the home page, publish a post 'Winter market' with the intro "
        "'Stalls open at noon.' and a heading block 'Getting there'",
        url=app.url + "/admin/",
        secrets={"password": PASSWORD},
        model=ScriptedModel(scripts.PUBLISH),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.published(app, page)


def test_image(taskv3, logged_in, own_checks):
    outcome = taskv3.run(
        "Upload the picture to the image library, with the title 'Town square'",
        url=logged_in.url + "/admin/images/",
        files=[FILES / "square.png"],
        model=ScriptedModel(scripts.IMAGE),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.uploaded(logged_in)


def test_search_delete(taskv3, page, logged_in, own_checks):
    outcome = taskv3.run(
        "Search for the page 'Summer camp' and delete it",
        url=logged_in.url + "/admin/pages/2/",
        model=ScriptedModel(scripts.SEARCH_DELETE),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.deleted(logged_in, page)
