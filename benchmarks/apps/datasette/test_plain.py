from playwright.sync_api import expect


def test_facet(page, app):
    page.goto(app.url)
    page.get_by_role("link", name="orders").click()
    page.locator("[name=_filter_column]").select_option("units")
    page.locator("[name=_filter_op]").select_option(label=">")
    page.locator("[name=_filter_value]").fill("50")
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_role("heading", name="where units > 50")).to_be_visible()
    page.locator(".suggested-facets").get_by_role("link", name="city").click()
    page.locator(".facet-info").get_by_role("link", name="Turin").click()
    expect(page.get_by_role("heading", name='7 rows where city = "Turin"')).to_be_visible()


def test_query(page, app):
    page.goto(app.url + "/depot")
    page.locator(".CodeMirror").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text("select product, sum(units) as units from orders group by product")
    page.get_by_role("button", name="Run SQL").click()
    expect(page.get_by_role("row", name="Lamp")).to_contain_text("840")
