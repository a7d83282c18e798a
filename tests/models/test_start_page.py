from pytest_taskv3 import Agent, FunctionModel, OpenAIModel, step
from tests.model_server import ModelServer


def test_a_live_model_sees_the_start_page_until_it_observes(page, monkeypatch):
    page.set_content("""<button onclick="this.innerText = 'Saved'">Save</button>""")
    turns = [step.call("click", selector="ref=1"), step.observe(), step.finish()]
    with ModelServer(FunctionModel(lambda seen: turns[seen.turn - 1])) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        outcome = Agent(page, model=OpenAIModel("small")).run("Save it")

    assert (outcome.turns, outcome.billable_actions) == (3, ["click"])
    sent = [request.body["messages"] for request in server.requests]
    assert [message["role"] for message in sent[0]] == ["system", "user"]
    assert ['ref=1 button "Save"' in messages[1]["content"] for messages in sent] == [1, 1, 0]
