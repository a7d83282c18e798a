"""The gates that stand between the model's verdict and the outcome.

Those for downloads and verification are shown on the portal, and the re-ask on the application.
"""

from pytest_taskv3 import step

SUBSCRIBE = [
    step.observe(),
    [step.type("textbox", "Email", "ada@example.test"), step.click("button", "Subscribe")],
]
CLAIM_SUCCESS = step.finish("completed", "The page says so.")
CONTRADICT = step.answer(verdict="not_achieved", quote="500")


def test_pending_submit(run, traps, taskv3_snapshot):
    turns = [
        step.observe(),
        [step.type("textbox", "Message", "Hello"), step.click("button", "Send")],
        step.finish("completed", "The message is sent."),
        step.observe(),
        step.finish("terminated", "The form is stuck sending."),
    ]

    outcome = run("Send the message Hello", "/stuck", turns)

    assert outcome.fired("pending_submit", "hold")
    assert (outcome.status, traps.state.saved) == ("terminated", [])
    assert outcome == taskv3_snapshot


def test_settle(run, taskv3_snapshot):
    done = step.finish("completed", "The contacts are imported.")
    turns = [
        step.observe(),
        step.click("button", "Import"),
        done,
        [step.wait(selector=".done"), step.observe()],
        done,
    ]

    outcome = run("Import the contacts", "/restless", turns)

    assert outcome.fired("settle", "hold")
    assert outcome.status == "completed"
    assert outcome == taskv3_snapshot


def test_failure_evidence(run, traps, taskv3_snapshot):
    turns = [
        step.observe(),
        step.click("button", "Book"),
        step.finish("failed", "Nothing happened."),
        [step.wait(selector="[role=status]:not(:empty)"), step.observe()],
        step.finish("completed", "The table is booked."),
    ]

    outcome = run("Book a table", "/late", turns)

    assert outcome.fired("failure_evidence", "hold")
    assert (outcome.status, len(traps.state.saved)) == ("completed", 1)
    assert outcome == taskv3_snapshot


def test_goal_check_enforced(run, traps, taskv3_snapshot):
    turns = [*SUBSCRIBE, CLAIM_SUCCESS, CONTRADICT, CLAIM_SUCCESS, CONTRADICT]

    outcome = run("Subscribe ada@example.test", "/false-success", turns, goal_check="enforce")

    assert [firing.action for firing in outcome.fired("goal_check")] == ["hold", "terminate"]
    assert (outcome.status, traps.state.saved) == ("failed", [])
    assert outcome == taskv3_snapshot


def test_goal_check_in_shadow(run, taskv3_snapshot):
    turns = [*SUBSCRIBE, CLAIM_SUCCESS, CONTRADICT]

    outcome = run("Subscribe ada@example.test", "/false-success", turns, goal_check="shadow")

    assert outcome.fired("goal_check", "shadow")
    assert outcome.status == "completed"
    assert [request.status for request in outcome.requests] == [500]
    assert outcome == taskv3_snapshot
