from playwright.sync_api import expect

from benchmarks.apps.catalog import FILES, PASSWORD
from benchmarks.apps.django_admin import checks


def test_create(page, app):
    page.goto(app.url + "/admin/")
    page.get_by_label("Username").fill("boss")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("heading", name="Site administration")).to_be_visible()
    page.goto(app.url + "/admin/depot/part/add/")
    page.get_by_label("Name:").fill("Hinge")
    page.locator(".select2-selection").click()
    page.get_by_role("option", name="Birch Metals").click()
    page.locator("#id_tags_from").select_option(label="steel")
    page.locator(".selector-add").click()
    page.get_by_label("Price:").fill("4.20")
    page.get_by_label("Notes:").fill("fragile")
    page.get_by_label("Datasheet:").set_input_files(FILES / "hinge.txt")
    page.get_by_text("Add another Bin").click()
    page.locator("#id_bin_set-0-shelf").fill("A1")
    page.locator("#id_bin_set-0-count").fill("7")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".success")).to_contain_text("The part “Hinge” was added successfully.")
    expect(page.get_by_role("row", name="Hinge")).to_contain_text("4.20")
    checks.created(app)


def test_edit(page, logged_in):
    page.goto(logged_in.url + "/admin/depot/part/")
    page.locator("#searchbar").fill("Nut M6")
    page.locator("#searchbar").press("Enter")
    expect(page.locator("#result_list tbody tr")).to_have_count(1)
    page.get_by_role("link", name="Nut M6").click()
    page.get_by_role("link", name="Today").click()
    with page.expect_popup() as opened:
        page.locator("#add_id_supplier").click()
    opened.value.get_by_label("Name:").fill("Dune Ltd")
    opened.value.get_by_role("button", name="Save").click(no_wait_after=True)
    expect(page.locator(".select2-selection")).to_contain_text("Dune Ltd")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".success")).to_contain_text("was changed successfully")
    page.locator("#result_list").get_by_role("link", name="Nut M6").click()
    page.get_by_role("link", name="History").click()
    expect(page.locator("#content")).to_contain_text("Changed Supplier and Available from.")
    checks.edited(logged_in)


def test_export_delete(page, logged_in):
    page.goto(logged_in.url + "/admin/depot/part/")
    page.get_by_role("link", name="No", exact=True).click()
    expect(page.locator("#result_list tbody tr")).to_have_count(8)
    page.wait_for_load_state()
    page.locator("#action-toggle").check()
    page.get_by_label("Action:").select_option(label="Export as CSV")
    with page.expect_download() as download:
        page.get_by_role("button", name="Go").click()
    page.get_by_label("Action:").select_option(label="Delete selected parts")
    page.get_by_role("button", name="Go").click()
    page.get_by_role("button", name="Yes, I’m sure").click()
    expect(page.locator(".success")).to_contain_text("Successfully deleted 8 parts.")
    checks.exported_and_deleted(logged_in, download.value.path())
