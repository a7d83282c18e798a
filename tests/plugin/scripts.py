from pytest_taskv3 import FunctionModel, step

ORDER_TEST = """
def test_order(order, app, taskv3_snapshot):
    outcome = order()
    assert outcome.status == "completed"
    assert app.orders == [{"name": "Ada", "city": "Oslo"}]
    assert outcome == taskv3_snapshot
"""


def cases_test(cases):
    return f"""
import os
import pytest

@pytest.mark.parametrize("case", {list(cases)!r})
def test_order(case, change, order, app, taskv3_snapshot):
    outcome = order("Order two rye breads") if change == "goal" else order()
    assert outcome == taskv3_snapshot
    assert app.orders == [{{"name": "Ada", "city": "Oslo"}}]
"""


def baker():
    """Orders a bread, deciding from the conversation alone, so that it can join at any turn."""

    def decide(seen):
        turn = sum(message.role == "assistant" for message in seen.messages)
        return [
            step.observe(),
            [
                step.type("textbox", "Name", "Ada"),
                step.type("textbox", "City", "Oslo"),
                step.click("button", None),
            ],
            step.finish("completed", "Ordered", lambda seen: seen.search(r"\d\.\d\d")),
        ][turn]

    return FunctionModel(decide)


def live(server, key="sk-right-0123456789"):
    return {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": key, "TASKV3_MODEL": "scripted-server"}
