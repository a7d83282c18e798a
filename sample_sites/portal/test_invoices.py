"""A paged table, a new tab and downloads."""

import pytest
from playwright.sync_api import expect

from pytest_taskv3 import ScriptedModel, step

DOWNLOAD = step.click("link", "Download")
DONE = step.finish("completed", "The invoice is downloaded.")


@pytest.fixture
def portal(taskv3_site):
    return taskv3_site("portal", signed_in=True)


def test_unpaid_invoices_across_pages(taskv3, taskv3_snapshot, portal):
    next_page = [step.click("link", "Next"), step.observe()]
    unpaid = ["INV-102", "INV-105", "INV-108"]
    model = ScriptedModel(
        [step.observe(), next_page, next_page, step.finish("completed", "Three are due.", unpaid)]
    )

    outcome = taskv3.run(
        "List the unpaid invoices", url=portal.url, output=list[str], read_only=True, model=model
    )

    assert outcome.extracted_output == [invoice.number for invoice in portal.state.unpaid]
    assert outcome == taskv3_snapshot


def test_a_new_tab_is_followed_until_it_closes(taskv3, taskv3_snapshot, page, portal):
    model = ScriptedModel(
        [
            step.observe(),
            [step.click("link", "Payment terms"), step.observe()],
            [step.click("button", "Close"), step.observe()],
            step.finish("completed", "The terms give 30 days.", 30),
        ]
    )

    outcome = taskv3.run(
        "Within how many days must this invoice be paid?",
        url=f"{portal.url}/invoices/INV-102",
        output=int,
        model=model,
    )

    assert outcome.extracted_output == 30
    assert "due within 30 days" in repr(outcome.transcript)
    assert page.context.pages == [page]
    expect(page.get_by_role("heading")).to_have_text("Invoice INV-102")
    assert outcome == taskv3_snapshot


def test_success_is_held_until_the_file_has_landed(taskv3, taskv3_snapshot, portal):
    outcome = taskv3.run(
        "Download this invoice",
        url=f"{portal.url}/invoices/INV-102",
        require_download=True,
        model=ScriptedModel([step.observe(), DONE, DOWNLOAD, DONE]),
    )

    [file] = outcome.downloads
    assert outcome.fired("download_required", "hold")
    assert "INV-102,Birch Books,75.50" in file.read_text(encoding="utf-8")
    assert outcome == taskv3_snapshot


def test_a_download_completes_the_run(taskv3, taskv3_snapshot, portal):
    outcome = taskv3.run(
        "Download this invoice",
        url=f"{portal.url}/invoices/INV-102",
        complete_on_download=True,
        model=ScriptedModel([step.observe(), DOWNLOAD]),
    )

    assert outcome.status == "completed"
    assert outcome.fired("download_complete", "complete")
    assert portal.state.downloaded == ["INV-102"]
    assert outcome == taskv3_snapshot


def test_no_download_completes_the_run_while_verification_has_failed(
    taskv3, taskv3_snapshot, portal
):
    def inbox():
        raise TimeoutError("No mail came")

    model = ScriptedModel(
        [
            [step.call("get_verification_code"), step.observe()],
            DOWNLOAD,
            step.finish("terminated", "The code cannot be had."),
        ]
    )

    outcome = taskv3.run(
        "Confirm the code that was sent, then download this invoice",
        url=f"{portal.url}/invoices/INV-102",
        complete_on_download=True,
        verification_code=inbox,
        model=model,
    )

    assert outcome.fired("verification", "nudge")
    assert not outcome.fired("download_complete")
    assert outcome == taskv3_snapshot
