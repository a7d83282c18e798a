"""The planner, saved workflows and repair."""

import re
from decimal import Decimal
from pathlib import Path

import pytest
from pydantic import BaseModel

from pytest_taskv3 import ScriptedModel, Workflow, step

WORKFLOWS = Path(__file__).parent / "workflows"
AMOUNT = {"type": "object", "properties": {"amount": {"type": "string"}}, "required": ["amount"]}

TITLE = step.answer(title="Unpaid invoices")
NOT_YET = step.answer(achieved=False, reason="More is left to do.")
ALL_DONE = step.answer(achieved=True, reason="Every amount is read.")
SIGN_IN = [
    step.observe(),
    [
        step.type("textbox", "Email", "ada@example.test"),
        step.type("textbox", "Password", "placeholder_password"),
        step.click("button", "Sign in"),
    ],
    step.finish("completed", "Signed in."),
]
NEXT_PAGE = [step.click("link", "Next"), step.observe()]
READ_AMOUNT = [
    step.observe(),
    step.finish("completed", "It is shown.", {"amount": lambda seen: seen.search(r"\$([\d.]*\d)")}),
]


class Total(BaseModel):
    invoices: int
    total: Decimal


@pytest.fixture
def portal(taskv3_site):
    return taskv3_site("portal", signed_in=True)


def plan(task_type, text, **more):
    return step.answer(achieved=False, task_type=task_type, plan=text, **more)


def add_up(seen):
    return str(sum(map(Decimal, re.findall(r'"amount": "([\d.]+)"', seen.messages[-1].text))))


def loop_over_links(*numbers):
    links = [f"/invoices/INV-{number}" for number in numbers]
    return [
        plan("loop", "Read the invoice's amount", loop_values="The links of the unpaid invoices"),
        step.observe(),
        NEXT_PAGE,
        NEXT_PAGE,
        step.finish("completed", "All pages are read.", {"values": links, "are_links": True}),
        step.answer(extract="Read the amount of this invoice", output=AMOUNT),
    ]


def look_up(name):
    return [
        step.observe(),
        [step.type("textbox", "Customer name", name, press_enter=True), step.observe()],
        READ_AMOUNT[1],
    ]


def test_cruise_from_one_sentence_to_a_typed_total(taskv3, taskv3_snapshot, taskv3_site, tmp_path):
    portal = taskv3_site("portal")
    model = ScriptedModel(
        [
            TITLE,
            plan("navigate", "Sign in as ada@example.test with placeholder_password"),
            *SIGN_IN,
            NOT_YET,
            *loop_over_links(102, 105, 108),
            *READ_AMOUNT * 3,
            ALL_DONE,
            step.answer(output={"invoices": 3, "total": add_up}),
        ]
    )

    outcome = taskv3.cruise(
        "Sign in and total the unpaid invoices",
        url=portal.url,
        data={"email": portal.state.email},
        secrets={"password": portal.state.password},
        output=Total,
        model=model,
    )

    unpaid = portal.state.unpaid
    assert outcome.status == "completed"
    assert outcome.extracted_output == Total(invoices=3, total=sum(it.amount for it in unpaid))
    assert portal.state.viewed == [invoice.number for invoice in unpaid]
    assert [thought.task_type for thought in outcome.thoughts] == ["navigate", "loop"]
    assert outcome == taskv3_snapshot
    outcome.workflow.save(tmp_path / "unpaid.yaml")
    assert Workflow.load(tmp_path / "unpaid.yaml") == Workflow.load(WORKFLOWS / "unpaid.yaml")


def test_cruise_loops_over_values_that_are_not_links(taskv3, taskv3_snapshot, portal):
    customers = ["Alder Cafe", "Birch Books"]
    model = ScriptedModel(
        [
            TITLE,
            plan("loop", "Look up what each owes", loop_values=f"The names {customers}"),
            step.finish("completed", "They are given.", {"values": customers, "are_links": False}),
            step.answer(goal="Look up {{ current_value }}", extract="What is owed", output=AMOUNT),
            *look_up("Alder Cafe"),
            *look_up("Birch Books"),
            ALL_DONE,
        ]
    )

    outcome = taskv3.cruise(
        "What do Alder Cafe and Birch Books owe?", url=f"{portal.url}/customers", model=model
    )

    owed = {it["value"]: Decimal(it["output"]["amount"]) for it in outcome.extracted_output}
    assert owed == {name: portal.state.balance_of(name) for name in customers}
    assert portal.state.looked_up == customers
    assert outcome == taskv3_snapshot


def test_cruise_goes_on_past_one_bad_item(taskv3, taskv3_snapshot, taskv3_site):
    portal = taskv3_site("portal", signed_in=True, broken_invoice="INV-105")
    broken = [step.observe(), step.finish("terminated", "The invoice cannot be shown.")]
    turns = [TITLE, *loop_over_links(102, 105, 108), *READ_AMOUNT, *broken, *READ_AMOUNT, ALL_DONE]

    outcome = taskv3.cruise("Read each unpaid amount", url=portal.url, model=ScriptedModel(turns))

    loop = outcome.blocks[-1]
    assert [task.status for task in loop.blocks] == ["completed", "terminated", "completed"]
    assert re.search(r"2 of 3 values .*INV-105: The invoice cannot be shown", outcome.reason)
    assert portal.state.viewed == ["INV-102", "INV-108"]
    assert outcome == taskv3_snapshot


def test_saved_workflow_runs_without_the_planner(taskv3, taskv3_snapshot, taskv3_site):
    """`unpaid.yaml` is what the first cruise above saved."""
    portal = taskv3_site("portal")
    find_links = loop_over_links(102, 105, 108)[1:-1]

    outcome = taskv3.run_workflow(
        WORKFLOWS / "unpaid.yaml",
        url=portal.url,
        secrets={"password": portal.state.password},
        model=ScriptedModel([*SIGN_IN, *find_links, *READ_AMOUNT * 3]),
    )

    amounts = [Decimal(item["output"]["amount"]) for item in outcome.outputs["loop_2"]]
    assert amounts == [invoice.amount for invoice in portal.state.unpaid]
    assert outcome == taskv3_snapshot


def test_edited_workflow_runs_with_other_parameters(taskv3, taskv3_snapshot, taskv3_site):
    """`edited.yaml` is `unpaid.yaml` with a parameter for the status, and a block more."""
    portal = taskv3_site("portal")
    portal.state.email = "grace@example.test"
    given = [step.type("textbox", "Email", lambda seen: seen.search(r"Sign in as (\S+)"))]
    links = {"values": ["/invoices/INV-101", "/invoices/INV-103"], "are_links": True}
    model = ScriptedModel(
        [
            step.observe(),
            given + SIGN_IN[1][1:],
            SIGN_IN[2],
            step.observe(),
            step.finish("completed", "Two are paid.", links),
            *READ_AMOUNT * 2,
            *look_up(lambda seen: seen.search(r"Look up (\w+ \w+)")),
        ]
    )

    outcome = taskv3.run_workflow(
        WORKFLOWS / "edited.yaml",
        {"email": "grace@example.test", "status": "paid", "customer": "Cedar Cycles"},
        url=portal.url,
        secrets={"password": portal.state.password},
        model=model,
    )

    assert (portal.state.logins, portal.state.viewed) == (1, ["INV-101", "INV-103"])
    assert Decimal(outcome.extracted_output["amount"]) == portal.state.balance_of("Cedar Cycles")
    assert outcome == taskv3_snapshot


def change(label, **settings):
    edit = {"action": "change", "label": label, "block": settings}
    return step.answer(diagnosis=f"The block {label} is at fault.", edits=[edit])


def repair(taskv3, portal, turns, name="balance.yaml", **options):
    goal = "Find out what Birch Books owes"
    model = ScriptedModel(turns)
    return taskv3.repair(WORKFLOWS / name, goal, url=portal.url, model=model, **options)


def test_repair_mends_a_block_and_runs_only_from_the_frontier(taskv3, taskv3_snapshot, taskv3_site):
    """The page that `moved.yaml` opens after signing in is no longer there."""
    portal = taskv3_site("portal")
    turns = [*SIGN_IN, change("balance", url="/customers"), *look_up("Birch Books")]

    secrets = {"password": portal.state.password}
    outcome = repair(taskv3, portal, turns, "moved.yaml", secrets=secrets)

    assert [attempt.frontier for attempt in outcome.attempts] == ["sign_in", "balance"]
    assert outcome.attempts[0].failure.category == "NAVIGATION_FAILURE"
    assert (outcome.status, portal.state.logins) == ("completed", 1)
    assert Decimal(outcome.extracted_output["amount"]) == portal.state.balance_of("Birch Books")
    assert "url: /customers" in outcome.workflow.to_yaml()
    assert outcome == taskv3_snapshot


def test_repair_is_nudged_at_two_and_stopped_at_three(taskv3, taskv3_snapshot, portal):
    gives_up = step.finish("terminated", "There is no such form.")
    try_again = step.answer(diagnosis="It may pass.", edits=[])

    outcome = repair(taskv3, portal, [gives_up, try_again, gives_up, try_again, gives_up])

    assert [str(firing) for firing in outcome.guard_firings] == [
        "2 repeated_failure nudge",
        "3 repeated_failure stop",
    ]
    assert (outcome.status, outcome.guard) == ("terminated", "repeated_failure")
    assert outcome == taskv3_snapshot


def test_repair_is_stopped_by_repeated_actions_though_the_error_changes(
    taskv3, taskv3_snapshot, portal
):
    def misspell(reason):
        return [*look_up("Birch Boks")[:2], step.finish("terminated", reason)]

    turns = [
        *misspell("No customer has that name."),
        change("balance", goal="Search for {{ customer }}"),
        *misspell("The search finds nobody."),
        change("balance", goal="Find {{ customer }}, with care"),
        *misspell("This customer is unknown."),
    ]

    outcome = repair(taskv3, portal, turns)

    streaks = [(it.failure_streak, it.action_streak) for it in outcome.attempts]
    assert streaks == [(1, 1), (1, 2), (1, 3)]
    assert (outcome.status, outcome.guard) == ("terminated", "repeated_actions")
    assert outcome == taskv3_snapshot


def test_repair_counts_a_suspicious_success_as_a_failure(taskv3, taskv3_snapshot, portal):
    turns = [
        step.finish("completed", "Done.", {"amount": ""}),
        change("balance", extract="The amount in the notice above the form"),
        *look_up("Birch Books"),
    ]

    outcome = repair(taskv3, portal, turns)

    first, second = outcome.attempts
    assert (first.status, first.failure.suspicious, first.failure_streak) == ("completed", True, 1)
    assert (second.failure, second.failure_streak) == (None, 0)
    assert outcome.extracted_output == {"amount": "75.50"}
    assert outcome == taskv3_snapshot
