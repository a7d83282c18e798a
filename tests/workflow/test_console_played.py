"""Runs whose every answer a language model wrote at the `console`, from what it printed alone.

They show that the prompts can be followed. To play one again:
pytest THIS_FILE -k NAME -s --taskv3-rerecord --taskv3-model console
"""

from decimal import Decimal

from pydantic import BaseModel

from pytest_taskv3 import Workflow

STALE = """
taskv3_workflow: 1
parameters: {email: ada@example.test, customer: Cedar Cycles}
secrets: [password]
blocks:
- label: sign_in
  type: navigation
  url: /login
  goal: Sign in as {{ email }} with placeholder_password
- label: balance
  type: extraction
  url: /customers
  goal: Read what {{ customer }} owes from the table of customers
  output: {type: object, properties: {owes: {type: number}}, required: [owes]}
"""


class Due(BaseModel):
    invoices: list[str]
    total: Decimal


def test_cruise(taskv3, taskv3_snapshot, taskv3_site):
    portal = taskv3_site("portal")

    outcome = taskv3.cruise(
        "Sign in, download every unpaid invoice and total them",
        url=portal.url,
        data={"email": portal.state.email},
        secrets={"password": portal.state.password},
        output=Due,
    )

    numbers = [invoice.number for invoice in portal.state.unpaid]
    total = sum(invoice.amount for invoice in portal.state.unpaid)
    assert outcome.extracted_output == Due(invoices=numbers, total=total)
    assert portal.state.downloaded == [path.stem for path in outcome.downloads] == numbers
    assert outcome == taskv3_snapshot


def test_repair(taskv3, taskv3_snapshot, taskv3_site):
    portal = taskv3_site("portal")

    outcome = taskv3.repair(
        Workflow.from_yaml(STALE),
        "Find out what the customer owes",
        url=portal.url,
        secrets={"password": portal.state.password},
    )

    assert (outcome.status, len(outcome.attempts), portal.state.logins) == ("completed", 2, 1)
    assert outcome.extracted_output["owes"] == portal.state.balance_of("Cedar Cycles")
    assert outcome == taskv3_snapshot
