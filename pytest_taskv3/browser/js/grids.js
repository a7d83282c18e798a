// Rows and columns: of tables, and of the ARIA grids that scripts build from plain boxes.

const GRID_ROLES = words("grid treegrid table");
const HEADER = "th, [role=columnheader]";

const indexIn = (el, axis) => Number(attribute(el, `aria-${axis}index`));
const inOrderOf = (axis, els) => (els.every((el) => indexIn(el, axis)) ? els.toSorted((a, b) => indexIn(a, axis) - indexIn(b, axis)) : els);
const gridOf = (el) => closest(parentOf(el), (at) => at.localName === "table" || GRID_ROLES.has(attribute(at, "role")));
const isDrawn = (el) => (styleOf(el).display === "contents" ? isDrawn(parentOf(el)) : el.checkVisibility({ visibilityProperty: true }));
const isRead = (el) => isDrawn(el) && !(ignoredCss && el.closest(ignoredCss));
const isCell = (el) => el.matches("td, th") || CELL_ROLES.has(attribute(el, "role"));

function cellsIn(row, cells = []) {
  for (const child of row.children) {
    if (isCell(child)) cells.push(child);
    else if (attribute(child, "role") !== "row") cellsIn(child, cells);
  }
  return cells;
}

// What a row holds beside its cells, such as a button or a panel of details.
function readBesideCells(walk, el, place) {
  for (const node of childrenOf(el)) {
    if (node.nodeType === 3) walk.write(node, place);
    else if (node.nodeType !== 1 || isCell(node)) continue;
    else if (attribute(node, "role") !== "row" && cellsIn(node).length) readBesideCells(walk, node, place);
    else walk.visit(node, place);
  }
}

// A grid that recycles its rows leaves them in any order, and splits each where columns are pinned.
// So each row is a list of the elements that share its index.
function indexedRows(grid) {
  const rows = [...grid.querySelectorAll("[role=row][aria-rowindex]")].filter((row) => gridOf(row) === grid && isRead(row));
  return [...Map.groupBy(inOrderOf("row", rows), (row) => indexIn(row, "row")).values()];
}

const columnOf = (cell, row) =>
  indexIn(cell, "col") || cellsIn(row).slice(0, cellsIn(row).indexOf(cell)).reduce((sum, one) => sum + (one.colSpan || 1), 1);

let headingIndex = new Map();

function headingsOf(grid) {
  if (!headingIndex.has(grid)) {
    const headings = new Map();
    for (const header of grid.querySelectorAll(HEADER)) {
      const row = header.closest("tr, [role=row]");
      const headsColumn = row && (header.localName !== "th" || row.closest("thead") || !row.querySelector("td"));
      const name = headsColumn && gridOf(row) === grid && textOf(header);
      if (name) headings.set(columnOf(header, row), name);
    }
    headingIndex.set(grid, headings);
  }
  return headingIndex.get(grid);
}

function columnHeading(el) {
  const cell = el.closest("td, [role=gridcell], [role=cell]");
  const row = cell?.closest("tr, [role=row]");
  const grid = row && gridOf(row);
  return (grid && !(cell.colSpan > 1) && headingsOf(grid).get(columnOf(cell, row))) || "";
}

function sortOf(el) {
  const order = attribute(el.closest("[aria-sort]") || el, "aria-sort");
  return order === "ascending" || order === "descending" ? order : "";
}

// The whole row is one line. The cells that can be worked, and the controls in them, follow it.
function readGridRow(walk, parts, outer) {
  const [row] = parts;
  const rowPlace = placeWithin(row, row.localName, lookOf(row), "row", outer);
  const cells = inOrderOf("col", parts.flatMap((part) => cellsIn(part))).filter(isRead).map((el) => {
    const place = placeWithin(el, el.localName, lookOf(el), attribute(el, "role"), rowPlace);
    const inner = walk.capture(() => (roleOf(el) ? walk.visit(el, rowPlace) : walk.content(el, place)));
    const isHeader = attribute(el, "role") === "columnheader";
    const isText = (item) => (!item.id && item.role !== "progressbar" && !isLandmark(item)) || (isHeader && item.role === "clickable");
    const texts = inner.filter((item) => isText(item) && item.name);
    const offer = affordanceOf(el, place.cursor, rowPlace) || inner.some((item) => item.id && isText(item));
    const isWorkable = !roleOf(el) && (offer || sortOf(el) || attribute(el, "tabindex") !== null);
    return { el, place, isHeader, isWorkable, texts, text: texts.map((item) => item.name).join(" "), rest: inner.filter((item) => !isText(item)) };
  });
  const shown = cells.filter((cell) => cell.text);
  const line = shown.map((cell) => cell.text).join(" | ");
  const key = shown.find((cell) => !cell.isHeader && isRecognisable(cell.text) && /\p{L}/u.test(cell.text));
  const ticking = steadyName(line, shown.flatMap((cell) => cell.texts));
  const isClickable = !cells.some((cell) => cell.isWorkable) && /pointer|listener/.test(affordanceOf(row, rowPlace.cursor, outer));
  const state = stateOf(row, "row");
  if (line) walk.add(isClickable ? "clickable" : "text", line, row, rowPlace, { id: isClickable ? idOf(row) : undefined, state, ticking });
  for (const cell of cells) {
    const { el, text, isHeader } = cell;
    if (cell.isWorkable && (text || (!isHeader && !cell.rest.length))) {
      const column = isHeader ? "" : columnHeading(el);
      const name = text || givenName(el) || column;
      const more = { id: idOf(el), state: { ...(column && { column }), ...stateOf(el, "gridcell") }, ticking: steadyName(name, cell.texts) };
      walk.add(isHeader ? "columnheader" : "gridcell", name, el, cell.place, { ...more, rowName: key && key !== cell && !isHeader ? key.text : undefined });
    }
    walk.keep(cell.rest);
  }
  for (const part of parts) readBesideCells(walk, part, rowPlace);
  walk.flush();
}

// Whether it read the row, by itself or with the rest of its grid.
function readsAsGridRow(walk, row, outer) {
  if (row.localName === "tr" || outer.inControl || roleOf(row) || !cellsIn(row).length) return false;
  const grid = indexIn(row, "row") && gridOf(row);
  if (!grid || !grid.contains(row)) readGridRow(walk, [row], outer);
  else if (!walk.grids.has(grid)) {
    walk.grids.add(grid);
    for (const parts of indexedRows(grid)) readGridRow(walk, parts, outer);
  }
  return true;
}
