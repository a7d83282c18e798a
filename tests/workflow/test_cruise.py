import pytest

from pytest_taskv3 import FunctionModel, ScriptedModel, Taskv3Error, step
from tests.workflow.scripts import (
    ACHIEVED,
    DONE,
    FAILS,
    NOT_YET,
    TITLE,
    gives,
    loop,
    plan,
    text_of,
    watched,
)

TASK = step.answer(goal="Handle {{ current_value }}")
GIVES_UP = step.finish("terminated", "It is closed.")
OBJECT = step.answer(output={"type": "object"})
ROUND = [plan(), DONE, NOT_YET]

ENDINGS = {
    "achieved at once": ([ACHIEVED], {}, "completed", "achieved"),
    "achieved by the check": ([plan(), DONE, ACHIEVED], {}, "completed", "achieved"),
    "achieved last": ([*ROUND, ACHIEVED], {"max_iterations": 2}, "completed", "achieved"),
    "failed block": ([*ROUND, plan(), FAILS], {}, "failed", "It broke."),
    "terminated block": ([plan(), GIVES_UP], {}, "terminated", "It is closed."),
    "impossible": (
        [step.answer(achieved=False, impossible=True, thoughts="Sold out.")],
        {},
        "terminated",
        "Sold out.",
    ),
    "out of iterations": (ROUND * 2, {"max_iterations": 2}, "budget_exhausted", "2 iterations"),
    "out of turns": (ROUND, {"max_turns": 4}, "budget_exhausted", "`max_turns`"),
    "out of tokens": ([], {"max_tokens": 10}, "budget_exhausted", "`max_tokens`"),
    "model down": ([step.context_overflow()], {}, "loop_error", "`plan` (iteration 1)"),
    "bad answer mended": ([step.say("Hm."), ACHIEVED], {}, "completed", "achieved"),
    "prose twice": ([step.say("Hm.")] * 2, {}, "failed", "`plan` (iteration 1) was invalid"),
    "unknown task type": ([plan("fly")] * 2, {}, "failed", "`task_type`: Input should be"),
    "missing task type": ([plan(None)] * 2, {}, "failed", "`task_type` is missing"),
    "bad schema": (
        [plan("extract"), *[step.answer(output={"type": "text"})] * 2],
        {},
        "failed",
        "not a JSON Schema",
    ),
    "unbound output": (
        [plan("extract"), OBJECT, gives({"a": 1}), NOT_YET, *[plan(text="{{ extract_1.b }}")] * 2],
        {},
        "failed",
        "(iteration 2) was invalid twice: there is no 'b'",
    ),
    "values unread": ([loop([])[0], GIVES_UP], {}, "failed", "could not be read in 'values_1'"),
    "empty loop": (loop([]), {}, "failed", "'values_1': the loop is empty"),
    "1,001 values": (loop(["a"] * 1001), {}, "failed", "'values_1': 1,001 values"),
    "every value fails": ([*loop(["a", "b"]), TASK, GIVES_UP, FAILS], {}, "failed", "Every value"),
    "budget ends in a loop": (
        [*loop(["a", "b", "c"]), TASK, DONE],
        {"max_turns": 5},
        "budget_exhausted",
        "`max_turns`",
    ),
    "output unfit": (
        [ACHIEVED, *[step.answer(output="many")] * 2],
        {"output": int},
        "failed",
        "`output` does not fit",
    ),
    "output missing": (
        [ACHIEVED, step.answer(missing="No price was read.")],
        {"output": int},
        "failed",
        "No price was read.",
    ),
    "no download": ([plan(), DONE, ACHIEVED], {"require_download": True}, "failed", "download"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_each_way_a_cruise_ends_has_its_true_status(agent, site, name):
    turns, options, status, reason = ENDINGS[name]
    outcome = agent.cruise("Go", site.url, model=ScriptedModel([TITLE, *turns]), **options)
    assert outcome.status == status
    assert reason in outcome.reason
    assert (outcome.failure is None) == (status == "completed")


@pytest.mark.parametrize("before", [[], [plan()], [*loop(["a", "b"]), TASK]])
def test_a_canceled_cruise_ends_canceled_wherever_it_is(agent, site, before):
    script = ScriptedModel([TITLE, *before, step.observe() if before else plan()])
    asked = []

    def answer(request):
        asked.append(request)
        if len(asked) == len(before) + 2:
            agent.cancel()
        return script.complete(request)

    assert agent.cruise("Go", site.url, model=FunctionModel(answer)).status == "canceled"


def test_a_cruise_whose_start_page_is_gone_is_terminated(agent, site):
    outcome = agent.cruise("Go", f"{site.url}/gone", model=ScriptedModel([TITLE]))
    assert (outcome.status, outcome.guard) == ("terminated", "navigation_dead_end")
    assert outcome.workflow is None


def test_a_cruise_takes_its_url_from_the_secondary_model_and_none_is_an_error(agent, site):
    with pytest.raises(Taskv3Error, match=r"no start URL.*cruise\(prompt, url="):
        agent.cruise("Go", model=ScriptedModel([TITLE]))
    named = [step.answer(title="A test", url=f"{site.url}/start")]
    model = ScriptedModel([plan(), step.navigate("/next"), DONE, ACHIEVED])
    agent.cruise("Go", model=model, secondary_model=ScriptedModel(named))
    assert site.visits == ["/start", "/next"]
    other = ["http://127.0.0.1:9"]
    outcome = agent.cruise("Go", model=ScriptedModel([TITLE, ACHIEVED]), allowed_origins=other)
    assert outcome.status == "completed", "it stays on the page that is open"


def test_a_cruise_keeps_to_the_allowed_origins_whatever_url_the_model_names(agent, site):
    model = ScriptedModel([step.answer(title="A test", url=site.url)])
    outcome = agent.cruise("Go", model=model, allowed_origins=["http://127.0.0.1:9"])
    assert (outcome.status, site.visits) == ("failed", [])


def test_the_planner_of_a_cruise_sees_page_picture_date_and_history(agent, site, shown):
    turns = [TITLE, plan("extract", "Read it"), OBJECT, gives({"n": 7}), NOT_YET, ACHIEVED]
    model = watched(turns, shown, takes_images=True)
    outcome = agent.cruise("Count them", f"{site.url}/a", model=model, now="2030-01-31")
    request = shown["plan"][1]
    for part in ("Count them", "Thursday 2030-01-31", "extract_1: Read it", '{"n": 7}', "Page a"):
        assert part in text_of(request)
    assert request.messages[1].image.startswith(b"\xff\xd8")
    assert "read-only" in text_of(shown["agent"][0])
    assert [thought.achieved for thought in outcome.thoughts] == [False, True]
    assert (outcome.extracted_output, outcome.turns) == ({"n": 7}, len(turns))
    assert outcome.usage.total > outcome.runs[0].usage.total


def test_a_cruise_retries_a_question_that_was_rate_limited(agent, site):
    model = ScriptedModel([TITLE, step.rate_limit(), ACHIEVED])
    assert agent.cruise("Go", site.url, model=model).status == "completed"


def test_each_value_of_a_cruise_starts_where_its_loop_began(agent, site):
    planned, found = loop(["a", "b"])
    turns = [TITLE, planned, step.navigate("/next"), found, TASK, DONE, DONE, ACHIEVED]
    outcome = agent.cruise("Go", f"{site.url}/list", model=ScriptedModel(turns))
    assert site.visits == ["/list", "/next", "/list", "/list"]
    site.visits.clear()
    agent.run_workflow(outcome.workflow, model=ScriptedModel([*turns[2:4], DONE, DONE]))
    assert site.visits == ["/list", "/next", "/list", "/list"]


def test_the_workflow_of_a_cruise_holds_no_secret_or_port(agent, site, shown):
    secret, port = "s3cr3t-Value", site.url.rpartition(":")[2]
    text = f"At {site.url}/a type {secret} for Norway, and {{{{ 7*7 }}}}"
    outcome = agent.cruise(
        f"Use {secret}",
        f"{site.url}/start?key={secret}",
        data={"country": "Norway", "again": secret, "hook": f"{site.url}/hook"},
        secrets={"key": secret},
        model=watched([step.answer(title=secret), plan(text=text), DONE, ACHIEVED], shown),
    )
    saved = outcome.workflow.to_yaml()
    assert secret not in saved + repr([shown, outcome.thoughts, outcome.runs[0].messages])
    assert port not in saved

    shown.clear()
    given = {"country": "{{ 6*7 }}", "hook": "none"}
    agent.run_workflow(
        outcome.workflow, given, secrets={"key": secret}, model=watched([DONE], shown)
    )
    assert "At /a type placeholder_key for {{ 6*7 }}, and {{ 7*7 }}" in text_of(shown["agent"][0])
