from benchmarks.apps.datasette import scripts
from pytest_taskv3 import ScriptedModel


def test_facet(taskv3, app, own_checks):
    outcome = taskv3.run(
        "Among the orders of more than 50 units, how many are from Turin?",
        url=app.url,
        model=ScriptedModel(scripts.FACET),
    )
    assert outcome.status == "completed"
    if own_checks:
        assert outcome.extracted_output == {"orders": "7"}


def test_query(taskv3, app, own_checks):
    outcome = taskv3.run(
        "With an SQL query, find how many units of the Lamp were ordered",
        url=app.url + "/depot",
        model=ScriptedModel(scripts.QUERY),
    )
    assert outcome.status == "completed"
    if own_checks:
        assert outcome.extracted_output == {"units": "840"}
