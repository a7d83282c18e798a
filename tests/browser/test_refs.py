from pytest_taskv3.support.runtime import drive

LIST = """<div id=list></div><script>
let rows = ["Blue", "Red", "Green"];
const row = (name) => `<p><span>${name}</span> <button>Remove</button></p>`;
function rebuild() { list.innerHTML = rows.map(row).join("") }
function reuse() {
  list.lastChild.remove();
  rows.forEach((name, at) => list.children[at].firstChild.textContent = name);
}
list.onclick = (event) => {
  rows.splice([...list.children].indexOf(event.target.parentNode), 1);
  %s();
};
rebuild()</script>"""


def test_a_ref_follows_its_row_however_the_list_is_redrawn(visit, subtests):
    for redraw in ("rebuild", "reuse"):
        with subtests.test(redraw):
            driver = visit(LIST % redraw)
            blue, red, green = (driver.ref("Remove", within=n) for n in ("Blue", "Red", "Green"))
            assert driver.click(blue).ok
            assert driver.click(blue).error_class == "stale_ref"
            assert driver.click(red).ok
            assert driver.click(red).error_class == "stale_ref"
            assert driver.page.evaluate("rows") == ["Green"]
            assert driver.ref("Remove") == green


def test_a_reused_element_does_not_inherit_the_ref(visit):
    driver = visit(
        """<button onclick="this.textContent = b.textContent; b.remove()">Delete Blue</button>
        <button id=b>Delete Red</button>"""
    )
    blue = driver.ref("Delete Blue")
    assert driver.click(blue).ok
    assert driver.click(blue).error_class == "stale_ref"


def test_a_discarded_read_uses_no_number(visit):
    driver = visit("<button id=a>Early</button>")
    report = drive(driver.tools["observe"].act({}))
    assert 'ref=1 button "Early"' in drive(report.take()).text
    driver.page.evaluate("a.outerHTML = '<button>Late</button>'")
    assert 'ref=1 button "Late"' in drive(report.take()).text
    assert driver.click("ref=1").error_class == "not_found"
    report.deliver()
    assert driver.click("ref=1").target == 'button "Late"'


def test_a_ref_survives_a_counter_and_its_own_relabelling(visit):
    driver = visit(
        """<button onclick="c.textContent = 'Cart (1)'; n.textContent = 'Delete all'">Add</button>
        <button id=c>Cart (0)</button><button id=n>Next</button>
        <button onclick="this.textContent = 'Unfollow'">Follow</button>"""
    )
    driver.observe()
    driver.click("ref=1")
    assert driver.click("ref=2").target == 'button "Cart (1)"'
    assert driver.click("ref=3").error_class == "stale_ref"
    driver.click("ref=4")
    assert driver.click("ref=4").target == 'button "Unfollow"'


def test_a_ref_does_not_outlive_its_document(visit):
    driver = visit("<a href=/>Again</a>")
    ref = driver.ref("Again")
    assert driver.click(ref).facts["reloaded"]
    assert driver.click(ref).error_class == "stale_ref"
    assert driver.ref("Again") != ref
    assert driver.click(ref).error_class == "stale_ref"
