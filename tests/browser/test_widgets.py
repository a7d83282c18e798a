"""Widgets that real apps are built from, as the model sees them."""

CLIPPED = "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)"
GRID = """<style>[role=row]{display:flex;gap:2em}</style><div role=grid>
<div><div role=row aria-rowindex=3><div role=gridcell aria-colindex=1>Plums</div></div>
<div role=row aria-rowindex=2 aria-selected=true><div role=gridcell aria-colindex=1>Pears</div>
</div></div>
<div role=row aria-rowindex=1><div role=columnheader aria-colindex=1>Fruit</div>
<div role=columnheader aria-colindex=2 aria-sort=descending>Crates</div></div>
<div role=row aria-rowindex=3><div role=gridcell aria-colindex=2><input class=cell-editor value=7>
</div></div>
<div role=row aria-rowindex=2><div role=gridcell aria-colindex=2
  ondblclick="this.append(0)">42</div></div></div>"""
EDITOR = """<div style="position:relative;width:300px;height:80px">
<textarea id=keys aria-label=Source style="position:absolute;width:1px;height:1px;opacity:0">
</textarea>
<div>1</div><div id=lines style="cursor:text;white-space:pre"><div>old</div></div></div><script>
let all = false;
keys.onkeydown = (event) => {
  if (event.key === "Delete" && all) lines.replaceChildren();
  all = event.key === "a";
};
keys.onpaste = (event) => {
  event.preventDefault();
  for (const line of event.clipboardData.getData("text").split("\\n"))
    lines.appendChild(document.createElement("div")).textContent = line;
};</script>"""


def test_inputs_that_are_clipped_in_a_wrapper(visit):
    driver = visit(f"""<label><span style="{CLIPPED}"><input type=checkbox role=switch>
</span>Wrap</label>
<div style="width:20px;height:20px"><div style="{CLIPPED}"><input type=range aria-label=Size></div>
</div>
<div style="height:0;overflow:hidden"><label><input type=checkbox>Folded away</label></div>""")
    assert driver.click(driver.ref("Wrap")).facts["checked"] is True
    assert driver.type(driver.ref("Size"), text="20").ok
    assert driver.lines() == ['switch "Wrap" checked', 'slider "Size" value="20"']


def test_a_code_editor_is_read_and_replaced(visit):
    driver = visit(EDITOR)
    assert driver.lines() == ['textbox "Source" multiline value="old"']
    assert driver.type(driver.ref("Source"), text="if a:\n  b()").ok
    assert driver.lines() == ['textbox "Source" multiline value="if a:\\n  b()"']


def test_an_editors_caret_is_no_line_and_an_empty_line_is_one(visit):
    caret = '<div style="position:absolute;top:0;width:0;border-left:1px solid">&nbsp;</div>'
    lines = f"{caret}<div>old</div><div>&nbsp;</div><div>new</div>"
    driver = visit(EDITOR.replace("<div>old</div>", lines))
    assert driver.lines() == ['textbox "Source" multiline value="old\\n \\nnew"']


def test_a_grid_is_read_by_rows_in_the_order_shown(visit):
    driver = visit(GRID)
    assert driver.lines() == [
        'text "Fruit | Crates"',
        'columnheader "Crates" sort="descending"',
        'text "Pears | 42" selected',
        'gridcell "42" within="Pears" column="Crates"',
        'text "Plums"',
        'textbox "Crates" value="7"',
    ]
    assert "Pears | 420" in driver.click(driver.ref("42"), count=2).facts["appeared"]


def test_a_row_with_no_box_and_more_than_cells_loses_nothing(visit):
    driver = visit("""<div role=grid><div role=row aria-rowindex=1 style="display:contents">
<div role=gridcell>Figs</div><div role=gridcell>3</div><button>Undo</button>Sold out</div></div>""")
    assert driver.lines() == ['text "Figs | 3"', 'button "Undo"', 'text "Sold out"']


def test_charts_and_canvases(visit):
    driver = visit("""<canvas onclick=0><table><tr><td>Pears<td>42</table></canvas>
<canvas>No canvas here</canvas>
<svg role=img aria-label=Stock width=200 height=120><rect x=10 y=20 width=40 height=80 />
<rect x=90 y=50 width=40 height=50 aria-label="Plums: 7" /><text x=12 y=116>Figs</text>
<rect class=layer width=200 height=100 fill=transparent onmousedown=0
  onmousemove="tip.textContent = event.offsetX < 50 ? 'Figs: 11' : ''" /></svg>
<div class=grip style="height:9px;cursor:row-resize" onmousedown=0></div><p id=tip></p>""")
    assert driver.lines() == ['text "Pears | 42"', 'img "Stock"', 'img "Plums: 7"', 'text "Figs"']
    assert driver.hover('text="Figs"').facts["appeared"] == ["Figs: 11"]


def test_a_clear_layer_over_a_button_still_covers_it(visit):
    driver = visit('<button>Buy</button><div style="position:absolute;inset:0 50% 50% 0"></div>')
    assert driver.click(driver.ref("Buy")).error_class == "covered"


NAMES = """<style>i{font-family:"Material Icons"} [role=slider]{width:9px;height:9px}</style>
<table><tr><th>Part<th>Sold<th>Count
<tr><td><img alt=True src="data:," width=9 height=9><td>Nut<td><input class=vInt>
<tr><td><img alt=False src="data:," width=9 height=9><td>Bolt<td><input class=vInt></table>
<label>Volume</label><div><div>0</div><div>100</div><div role=slider aria-valuenow=3></div></div>
<section><h2>Story</h2><div><button>B</button></div><div><div><div>
<div contenteditable class=notranslate></div></div></div></div></section>
<button>Sort <i>arrow_drop_down</i></button><button><i>delete</i></button><button title=Close>
<i>clear</i></button>
<p>Sent \u20683\u2069 pots</p>"""


def test_names_are_those_that_a_person_would_use(visit):
    driver = visit(NAMES)
    assert [line for line in driver.lines() if not line.startswith(("text ", "img"))] == [
        'textbox "Count" within="Nut"',
        'textbox "Count" within="Bolt"',
        'slider "Volume" value="3"',
        'heading "Story"',
        'button "B"',
        'textbox "Story" multiline',
        'button "Sort" icon="arrow_drop_down"',
        'button "delete"',
        'button "Close" icon="clear"',
    ]
    assert driver.hover('text="Sent 3 pots"').ok


def test_a_part_of_a_date_is_typed_key_by_key(visit):
    driver = visit("""<span id=month role=spinbutton contenteditable aria-label=Month>03</span>
<script>let keys = "";
month.onfocus = () => (keys = "");
month.onbeforeinput = (event) => {
  event.preventDefault();
  if (event.data) month.textContent = (keys += event.data).padStart(2, "0");
  else month.blur();
}</script>""")
    for text in ("11", "4"):
        assert driver.type("#month", text=text).ok
    assert driver.lines() == ['spinbutton "Month" value="04"']


def test_an_editor_that_loses_its_first_selection_is_still_emptied(visit):
    driver = visit("""<div id=code contenteditable aria-label=Code>old text</div><script>
code.addEventListener("keyup", () => getSelection().collapseToEnd(), { once: true })</script>""")
    assert driver.type("#code", text="new").ok
    assert driver.lines() == ['textbox "Code" multiline value="new"']
