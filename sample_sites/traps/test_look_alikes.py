"""Healthy runs that resemble a stuck one. No guard may end them."""

from pytest_taskv3 import step


def test_a_wizard_with_the_same_next_button(run, traps, taskv3_snapshot):
    next_step = [step.click("button", "Next"), step.observe()]
    turns = [step.observe(), *[next_step] * 10, step.finish("completed", "The tour is over.")]

    outcome = run("Take the tour", "/wizard", turns)

    assert (outcome.status, outcome.guard_firings) == ("completed", [])
    assert len(traps.state.saved) == 1
    assert outcome == taskv3_snapshot


def test_a_stepper_where_only_a_value_changes(run, traps, taskv3_snapshot):
    one_more = [step.click("button", "One more"), step.observe()]
    turns = [
        step.observe(),
        *[one_more] * 16,
        step.click("button", "Reserve"),
        step.finish("completed", "Sixteen tickets are reserved."),
    ]

    outcome = run("Reserve 16 tickets", "/stepper", turns)

    assert (outcome.status, outcome.guard_firings) == ("completed", [])
    assert traps.state.saved == [{"tickets": "16"}]
    assert outcome == taskv3_snapshot


def test_download_next_on_a_page_that_never_changes(run, traps, taskv3_snapshot):
    turns = [
        step.observe(),
        *[step.click("button", "Download next")] * 9,
        step.finish("completed", "Nine statements are downloaded."),
    ]

    outcome = run("Download nine statements", "/statements", turns)

    assert (outcome.status, outcome.guard_firings) == ("completed", [])
    assert [file.name for file in outcome.downloads] == traps.state.downloaded
    assert len(outcome.downloads) == 9
    assert outcome == taskv3_snapshot


def test_a_missing_picture_is_no_dead_end(run, traps, taskv3_snapshot):
    turns = [
        [step.navigate(f"{traps.url}/room-404"), step.observe()],
        step.finish("completed", "It is in room 404."),
    ]

    outcome = run("Where is lost property?", "/", turns)

    assert (outcome.status, outcome.guard_firings) == ("completed", [])
    assert [(request.path, request.status) for request in outcome.requests] == [
        ("/pictures/room.jpg", 404)
    ]
    assert outcome == taskv3_snapshot


def test_a_success_that_the_judge_confirms(run, traps, taskv3_snapshot):
    turns = [
        step.observe(),
        step.click("button", "Save"),
        step.finish("completed", "Saved."),
        step.answer(verdict="achieved", quote="Saved."),
    ]

    outcome = run("Save the profile", "/locked", turns, goal_check="enforce")

    assert (outcome.status, outcome.guard_firings) == ("completed", [])
    assert len(traps.state.saved) == 1
    assert outcome == taskv3_snapshot
