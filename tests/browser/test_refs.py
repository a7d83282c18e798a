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


def test_a_ref_survives_a_blinking_caret(visit):
    driver = visit(
        """<button onclick="shell.textContent = 'user$'; step.textContent = 'Less'">Blink</button>
        <button id=shell>user$ █</button><button id=step>More</button>"""
    )
    driver.observe()
    driver.click("ref=1")
    assert driver.click("ref=2").target == 'button "user$"'
    assert driver.click("ref=3").error_class == "stale_ref"


def test_a_ref_does_not_outlive_its_document(visit):
    driver = visit("<a href=/>Again</a>")
    ref = driver.ref("Again")
    assert driver.click(ref).facts["reloaded"]
    assert driver.click(ref).error_class == "stale_ref"
    assert driver.ref("Again") != ref
    assert driver.click(ref).error_class == "stale_ref"


EDIT = "<p>Edit node</p><button>Cancel</button><button>Done</button>"
DEPLOY = "<p>Really deploy?</p><button>Cancel</button><button>Confirm</button>"
ASK = "<div role=dialog aria-label='{0}'><h2>{0}</h2><button>Cancel</button></div>".format
FORM = "<input aria-label=Name>{}<button>Cancel</button>".format


def test_a_ref_passes_to_a_control_drawn_anew_and_to_no_look_alike(visit, subtests):
    driver = visit("<h1>Flows</h1><main id=slot></main>")
    for is_same, first, *later in [
        (False, EDIT, "", DEPLOY),
        (False, EDIT, DEPLOY),
        (False, EDIT, "", EDIT.replace("node", "flow")),
        (False, ASK("Delete Blue?"), ASK("Delete Red?")),
        (False, ASK("Are you sure?"), "", ASK("Are you sure?")),
        (True, EDIT, EDIT),
        (True, EDIT, "<p>Loading</p>", EDIT),
        (True, EDIT, EDIT.replace("Edit node", "Saved")),
        (True, "<p>0 items</p><button>Cancel</button>", EDIT.replace("Edit node", "1 items")),
        (True, FORM("<p>A name is required</p>"), FORM("")),
        (True, ASK("Delete Blue?"), ASK("Delete Blue?")),
    ]:
        with subtests.test(f"{first} {later}"):
            refs = []
            for html in ("", first, *later):
                driver.page.evaluate("(html) => slot.innerHTML = html", html)
                refs += [driver.ref("Cancel")] if html is first else []
                driver.hover("h1")
            assert driver.hover(refs[0]).error_class == (None if is_same else "stale_ref")
            assert (driver.ref("Cancel") == refs[0]) is is_same


def test_a_dialog_that_is_shown_again_for_another_row_has_new_refs(visit):
    driver = visit(
        """<button onclick="what.textContent = 'Delete Blue?'; ask.show()">Blue</button>
        <button onclick="what.textContent = 'Delete Red?'; ask.show()">Red</button>
        <dialog id=ask><p id=what></p><button onclick="ask.close()">Yes</button></dialog>"""
    )
    driver.click("text=Blue")
    yes = driver.ref("Yes")
    assert driver.click(yes).ok
    driver.click("text=Red")
    assert driver.click(yes).error_class == "stale_ref"
