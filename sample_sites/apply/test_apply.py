"""A job application: nine screens with the same Next button, and awkward fields."""

import re

import pytest

from pytest_taskv3 import ScriptedModel, step

ADA = {
    "name": "Ada Example",
    "email": "ada@example.test",
    "phone": "5550100123",
    "city": "Bergen",
    "start": "2040-03-01",
    "needs_visa": "No",
    "experience": "2 to 5 years",
}
CV = "Ada Example, potter"
ANY = re.compile("")


@pytest.fixture
def careers(taskv3_site):
    return taskv3_site("apply")


@pytest.fixture
def cv(tmp_path):
    path = tmp_path / "cv.txt"
    path.write_text(CV, encoding="utf-8")
    return path


def screen(*steps):
    return [*steps, step.call("click", selector="#next"), step.observe()]


WIZARD = [
    step.observe(),
    screen(
        step.type("textbox", "Full name", ADA["name"]), step.type("textbox", "Email", ADA["email"])
    ),
    screen(step.type("textbox", "Phone", ADA["phone"])),
    screen(step.select_combobox("combobox", "City", ADA["city"], search="Ber")),
    screen(step.type(ANY, "Start date", ADA["start"])),
    screen(step.click("radio", "No")),
    screen(step.select_option("combobox", "Years at the wheel", ADA["experience"])),
    screen(step.file_upload(ANY, "CV", "cv.txt")),
    screen(),
    screen(),
]


def test_application(taskv3, taskv3_snapshot, careers, cv):
    outcome = taskv3.run(
        "Apply for this job",
        url=f"{careers.url}/apply",
        data=ADA,
        files=[cv],
        model=ScriptedModel([*WIZARD, step.finish("completed", "The application is received.")]),
    )

    assert outcome.status == "completed"
    assert not outcome.fired("action_loop")
    assert careers.state.applications == [
        ADA | {"phone": "(555) 010-0123", "resume": "cv.txt", "portfolio": ""}
    ]
    assert careers.state.uploads == {"cv.txt": CV.encode()}
    assert outcome == taskv3_snapshot


def test_a_skipped_screen_is_no_failure(taskv3, taskv3_snapshot, careers, cv):
    """The site asks for visa details only of those who need one. A judge sees that it is so."""
    model = ScriptedModel(
        [
            *WIZARD,
            step.finish("terminated", "The visa details screen never came."),
            step.answer(
                goal_reached=True, skipped_screen="Visa details", quote="Thank you, Ada Example."
            ),
        ]
    )

    outcome = taskv3.run(
        "Apply for this job, going through the visa details",
        url=f"{careers.url}/apply",
        data=ADA,
        files=[cv],
        reask=True,
        model=model,
    )

    assert (outcome.status, outcome.converted_from) == ("completed", "terminated")
    assert outcome.fired("reask", "complete")
    assert len(careers.state.applications) == 1
    assert outcome == taskv3_snapshot


def test_a_removed_posting_ends_the_run_before_the_first_turn(taskv3, taskv3_snapshot, careers):
    outcome = taskv3.run(
        "Apply for this job", url=f"{careers.url}/jobs/glaze-chemist", model=ScriptedModel([])
    )

    assert (outcome.status, outcome.guard) == ("terminated", "navigation_dead_end")
    assert outcome.turns == 0
    assert outcome == taskv3_snapshot
