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


def test_a_value_that_is_taken_from_the_start_page_replays(project):
    project.write("""
        import uuid
        from pytest_taskv3 import FunctionModel, step

        def test_code(taskv3, page):
            code = str(uuid.uuid4())
            page.set_content(f"<p>Your code is {code}</p>")
            model = FunctionModel(lambda seen: step.finish("completed", "It is shown.", code))
            assert taskv3.run("Report the code", output=str, model=model).extracted_output == code
    """)
    project.run("--taskv3-record").assert_outcomes(passed=1)
    project.run("--taskv3").assert_outcomes(passed=1)
