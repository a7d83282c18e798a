import re

from playwright.sync_api import expect

from benchmarks.apps.catalog import FILES, PASSWORD
from benchmarks.apps.wagtail import checks


def test_publish(page, app):
    page.goto(app.url + "/admin/")
    page.get_by_label("Username").fill("boss")
    page.get_by_role("textbox", name="Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Bench")).to_be_visible()
    page.goto(app.url + "/admin/pages/2/add_subpage/")
    page.locator("#id_title").fill("Winter market")
    page.locator(".public-DraftEditor-content").press_sequentially("Stalls open at noon.")
    # The editor copies its text into the form a moment after the last key.
    expect(page.locator("#id_intro")).to_have_value(re.compile("noon"))
    page.get_by_role("button", name="Insert a block").last.click()
    page.get_by_role("option", name="Heading").click()
    page.locator("[name=body-0-value]").fill("Getting there")
    page.get_by_role("button", name="More actions").click()
    page.get_by_role("button", name="Publish").click()
    expect(page.locator(".messages")).to_contain_text("'Winter market' created and published")
    checks.published(app, page)


def test_image(page, logged_in):
    page.goto(logged_in.url + "/admin/images/")
    page.get_by_role("link", name="Add an image").click()
    page.wait_for_url("**/add/")
    page.locator("#fileupload").set_input_files(FILES / "square.png")
    page.get_by_role("textbox", name="Title").fill("Town square")
    page.get_by_role("button", name="Update").click()
    expect(page.locator(".messages")).to_contain_text("Image updated.")
    page.goto(logged_in.url + "/admin/images/")
    expect(page.get_by_role("link", name="Town square")).to_be_visible()
    checks.uploaded(logged_in)


def test_search_delete(page, logged_in):
    page.goto(logged_in.url + "/admin/pages/2/")
    page.locator("#id_q").fill("Summer")
    page.locator("#id_q").press("Enter")
    expect(page.get_by_role("link", name="Spring fair", exact=True)).to_be_hidden()
    page.get_by_role("button", name="More options for 'Summer camp'").click()
    page.get_by_role("link", name="Delete").click()
    page.get_by_role("button", name="Yes, delete it").click()
    expect(page.locator(".messages")).to_contain_text("'Summer camp' deleted")
    checks.deleted(logged_in, page)
