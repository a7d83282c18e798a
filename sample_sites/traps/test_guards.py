"""Each guard, on a page that makes it fire."""

from itertools import cycle, islice

from pytest_taskv3 import ScriptedModel, step


def click(label):
    return step.click("button", label)


def test_perception_stall(run, taskv3_snapshot):
    outcome = run("Get the sales report", "/frozen", [step.observe()] * 15)

    assert (outcome.status, outcome.guard) == ("terminated", "perception_stall")
    assert [(firing.turn, firing.action) for firing in outcome.fired("perception_stall")] == [
        (6, "nudge"),
        (15, "terminate"),
    ]
    assert outcome == taskv3_snapshot


def test_perception_stall_in_shadow(run, taskv3_snapshot):
    """The answer stays the same, but the question does not, so the run may go on."""
    selectors = islice(cycle(["h1", "form h1"]), 15)
    turns = [
        *(step.get_html(selector=selector) for selector in selectors),
        step.finish("terminated", "The report never comes."),
    ]

    outcome = run("Get the sales report", "/frozen", turns)

    assert outcome.fired("perception_stall", "shadow")
    assert outcome.guard is None
    assert outcome == taskv3_snapshot


def test_action_loop_on_endless_rejection(run, traps, taskv3_snapshot):
    turns = [
        step.observe(),
        [step.type("textbox", "Voucher", "SPRING"), click("Redeem"), step.observe()],
        *[click("Redeem")] * 8,
    ]

    outcome = run("Redeem the voucher SPRING", "/rejection", turns)

    assert (outcome.status, outcome.guard) == ("terminated", "action_loop")
    assert outcome.fired("action_loop", "nudge")
    assert traps.state.rejected == [{"voucher": "SPRING"}] * 9
    assert outcome == taskv3_snapshot


def test_action_loop_on_a_toggle(run, taskv3_snapshot):
    """The page changes with every click, but only between two states."""
    turns = [step.observe(), *[[click("Manage plan"), step.observe()]] * 9]

    outcome = run("Cancel the plan", "/toggle", turns)

    assert (outcome.status, outcome.guard) == ("terminated", "action_loop")
    assert outcome.fired("state_revisit", "shadow")
    assert outcome == taskv3_snapshot


def test_page_state_stall(run, taskv3_snapshot):
    """No one action is repeated much, and none has any effect."""
    tries = islice(cycle(["Retry", "Export", "Print", "Share"]), 12)
    turns = [step.observe(), *map(click, tries), step.finish("terminated", "The page is dead.")]

    outcome = run("Get the sales report", "/frozen", turns)

    assert [firing.action for firing in outcome.fired("page_state_stall")] == ["nudge", "shadow"]
    assert outcome == taskv3_snapshot


def test_perception_oscillation(run, taskv3_snapshot):
    tabs = islice(cycle(["Account", "Billing", "Support"]), 17)
    turns = [
        step.observe(),
        *([click(tab), step.observe()] for tab in tabs),
        step.finish("terminated", "The help goes round in a circle."),
    ]

    outcome = run("Find out how to cancel", "/tabs", turns)

    assert outcome.fired("perception_oscillation", "shadow")
    assert outcome.guard is None
    assert outcome == taskv3_snapshot


def test_progress_ledger(run, taskv3_snapshot):
    """Each try is new, but the form has as many invalid fields as before."""
    tries = [
        [step.type("textbox", "Voucher", f"SPRING{year}", press_enter=True), step.observe()]
        for year in range(21, 30)
    ]
    turns = [step.observe(), *tries, step.finish("terminated", "No voucher is valid.")]

    outcome = run("Redeem a spring voucher", "/rejection", turns)

    assert outcome.fired("progress_ledger", "shadow")
    assert not outcome.fired("action_loop")
    assert outcome == taskv3_snapshot


def test_target_churn(run, taskv3_snapshot):
    tries = [step.type("textbox", "Username", name) for name in ("grace", "Grace", "GRACE")]
    turns = [step.observe(), *tries, step.finish("terminated", "The username is locked.")]

    outcome = run("Change the username to grace", "/locked", turns)

    assert outcome.fired("target_churn", "shadow")
    assert outcome == taskv3_snapshot


def test_a_form_is_not_submitted_after_a_failed_fill(run, traps, page, taskv3_snapshot):
    """The rest of the batch goes on, but for what may submit. A checkbox does not."""
    batch = [
        step.type("textbox", "Username", "grace"),
        step.click("checkbox", "Newsletter"),
        click("Save"),
    ]
    turns = [step.observe(), batch, step.finish("terminated", "The username is locked.")]

    outcome = run("Change the username to grace, and subscribe", "/locked", turns)

    assert [(action.tool, action.ok) for action in outcome.actions] == [
        ("type", False),
        ("click", True),
    ]
    assert page.get_by_label("Newsletter").is_checked()
    assert traps.state.saved == []
    assert outcome == taskv3_snapshot


def test_a_failed_target_and_the_finish_behind_it_are_skipped(run, taskv3_snapshot):
    batch = [
        step.type("textbox", "Username", "grace"),
        step.hover("textbox", "Username"),
        step.finish("completed", "The username is changed."),
    ]
    turns = [step.observe(), batch, step.finish("terminated", "The username is locked.")]

    outcome = run("Change the username to grace", "/locked", turns)

    assert [action.tool for action in outcome.actions] == ["type"]
    assert outcome.status == "terminated"
    assert outcome == taskv3_snapshot


def test_a_failed_navigation_ends_its_batch(run, page, taskv3_snapshot):
    turns = [
        step.observe(),
        [step.navigate("about:blank"), step.type("textbox", "Voucher", "SPRING")],
        step.finish("terminated", "The other page cannot be opened."),
    ]

    outcome = run("Redeem the voucher on another page", "/rejection", turns)

    assert [(action.tool, action.ok) for action in outcome.actions] == [("navigate", False)]
    assert page.get_by_label("Voucher").input_value() == ""
    assert outcome == taskv3_snapshot


def test_read_only(run, traps, taskv3_snapshot):
    turns = [
        step.observe(),
        [step.type("textbox", "Voucher", "SPRING"), click("Redeem")],
        step.finish("completed", "Yes, there is a field for vouchers."),
    ]

    outcome = run("Does the site take vouchers?", "/rejection", turns, read_only=True)

    assert outcome.fired("read_only", "refuse")
    assert traps.state.rejected == []
    assert outcome == taskv3_snapshot


def test_navigation_dead_end(run, traps, taskv3_snapshot):
    outcome = run("Open the old report", "/frozen", [step.navigate(f"{traps.url}/old-report")])

    assert (outcome.status, outcome.guard) == ("terminated", "navigation_dead_end")
    assert outcome == taskv3_snapshot


def save_preferences(taskv3, page, site, turns):
    def reload_when_told(dialog):
        taskv3.request_refresh()
        dialog.accept()

    page.on("dialog", reload_when_told)
    return taskv3.run("Save the preferences", url=f"{site.url}/stale", model=ScriptedModel(turns))


def test_page_refresh(taskv3, taskv3_site, page, taskv3_snapshot):
    site = taskv3_site("traps", stale_saves=3)
    turns = [*[step.observe(), click("Save")] * 4, step.finish("completed", "Saved.")]

    outcome = save_preferences(taskv3, page, site, turns)

    assert len(outcome.fired("page_refresh", "reload")) == 3
    assert (outcome.status, len(site.state.saved)) == ("completed", 1)
    assert outcome == taskv3_snapshot


def test_page_refresh_exhausted(taskv3, taskv3_site, page, taskv3_snapshot):
    site = taskv3_site("traps", stale_saves=4)

    outcome = save_preferences(taskv3, page, site, [step.observe(), click("Save")] * 4)

    assert (outcome.status, outcome.guard) == ("terminated", "page_refresh_exhausted")
    assert site.state.saved == []
    assert outcome == taskv3_snapshot


def test_no_tool_call(run, taskv3_snapshot):
    turns = [step.say("I would look at the page."), step.observe(), step.finish("completed", "No.")]

    outcome = run("Is the report ready?", "/frozen", turns)

    assert outcome.fired("no_tool_call", "nudge")
    assert (outcome.status, outcome.no_tool_call_turns) == ("completed", 1)
    assert outcome == taskv3_snapshot
