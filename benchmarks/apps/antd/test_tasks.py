import json

DEFAULTS = {"hours": 1, "due": "2031-03-01"}


def only_post(app, outcome):
    """The server keeps only the last, which could hide a wrong one before it."""
    assert [request.method for request in outcome.requests].count("POST") == 1
    return app.saved()


def job(app, outcome):
    """A field that was set and cleared again is sent empty."""
    return {name: value for name, value in only_post(app, outcome)["job"].items() if value}


def test_repair(taskv3, app):
    outcome = taskv3.run("Give Cleo Frost a repair job in Porto: 'Replace lock'", url=app.url)
    wanted = {"title": "Replace lock", "who": 27, "kind": "repair", "place": ["pt", "opo"]}
    assert job(app, outcome) == DEFAULTS | wanted


def test_service(taskv3, app):
    outcome = taskv3.run(
        "Book Fay Kerr for a 12-hour service called 'Check boiler', tagged as indoor and due on "
        "the last day of February 2032",
        url=app.url,
    )
    wanted = {"title": "Check boiler", "who": 60, "kind": "service", "tags": ["Indoor"]}
    assert job(app, outcome) == wanted | {"hours": 12, "due": "2032-02-29"}


def test_follow_up(taskv3, app):
    outcome = taskv3.run(
        "Add a job 'Inspect roof' for Ben Dunn, with as many hours as the job 'Mend roof' has",
        url=app.url,
    )
    wanted = {"title": "Inspect roof", "who": 14, "hours": 13}
    assert job(app, outcome).items() >= wanted.items()


def test_cancel(taskv3, app):
    outcome = taskv3.run("The job that takes four hours was called off. Remove it", url=app.url)
    assert only_post(app, outcome) == {"id": 7}


def test_export_long(taskv3, app):
    outcome = taskv3.run("Export all jobs that take over four hours, in one file", url=app.url)
    titles = [row["title"] for row in json.loads(outcome.downloads[-1].read_text())]
    assert titles == ["Paint gate", "Clear drain", "Mend roof"]
