// Rows and columns: of tables, and of the ARIA grids that scripts build from plain boxes.

import { attribute, closest, parentOf, styleOf } from "../base/dom.ts";
import { words } from "../base/text.ts";
import { reading } from "./items.ts";
import { textOf } from "./names.ts";
import { CELL_ROLES } from "./roles.ts";

const GRID_ROLES = words("grid treegrid table");
const HEADER = "th, [role=columnheader]";

export const indexIn = (el: Element, axis: string) => Number(attribute(el, `aria-${axis}index`));
export const inOrderOf = (axis: string, els: Element[]) => (els.every((el) => indexIn(el, axis)) ? els.toSorted((a, b) => indexIn(a, axis) - indexIn(b, axis)) : els);
export const gridOf = (el: Element) => closest(parentOf(el), (at) => at.localName === "table" || GRID_ROLES.has(attribute(at, "role")));
const isDrawn = (el: Element): boolean => (styleOf(el).display === "contents" ? isDrawn(parentOf(el)!) : el.checkVisibility({ visibilityProperty: true }));
export const isRead = (el: Element) => isDrawn(el) && !(reading.ignoredCss && el.closest(reading.ignoredCss));
export const isCell = (el: Element) => el.matches("td, th") || CELL_ROLES.has(attribute(el, "role"));

export function cellsIn(row: Element, cells: Element[] = []) {
  for (const child of row.children) {
    if (isCell(child)) cells.push(child);
    else if (attribute(child, "role") !== "row") cellsIn(child, cells);
  }
  return cells;
}

// A grid that recycles its rows leaves them in any order, and splits each where columns are pinned.
// So each row is a list of the elements that share its index.
export function indexedRows(grid: Element) {
  const rows = [...grid.querySelectorAll("[role=row][aria-rowindex]")].filter((row) => gridOf(row) === grid && isRead(row));
  return [...Map.groupBy(inOrderOf("row", rows), (row) => indexIn(row, "row")).values()];
}

const columnOf = (cell: Element, row: Element) =>
  indexIn(cell, "col") || cellsIn(row).slice(0, cellsIn(row).indexOf(cell)).reduce((sum, one) => sum + (one.colSpan || 1), 1);

export const headingIndex = new Map<Element, Map<number, string>>();

function headingsOf(grid: Element) {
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
  return headingIndex.get(grid)!;
}

export function columnHeading(el: Element) {
  const cell = el.closest("td, [role=gridcell], [role=cell]");
  const row = cell?.closest("tr, [role=row]");
  const grid = row && gridOf(row);
  return (cell && grid && !(cell.colSpan! > 1) && headingsOf(grid).get(columnOf(cell, row))) || "";
}
