// Reading a row of an ARIA grid as one line.

import { attribute, childrenOf, isElement, isText } from "../base/dom.ts";
import { idOf } from "../base/ids.ts";
import { isRecognisable } from "./captions.ts";
import { sortOf, stateOf } from "./controls.ts";
import { cellsIn, columnHeading, gridOf, inOrderOf, indexIn, indexedRows, isCell, isRead } from "./grids.ts";
import { type Item, type Place, isLandmark, steadyName } from "./items.ts";
import { givenName } from "./names.ts";
import { affordanceOf, lookOf, placeWithin } from "./places.ts";
import { roleOf } from "./roles.ts";
import type { Walk } from "./walk.ts";

// What a row holds beside its cells, such as a button or a panel of details.
function readBesideCells(walk: Walk, el: Element, place: Place) {
  for (const node of childrenOf(el)) {
    if (isText(node)) walk.write(node, place);
    else if (!isElement(node) || isCell(node)) continue;
    else if (attribute(node, "role") !== "row" && cellsIn(node).length) readBesideCells(walk, node, place);
    else walk.visit(node, place);
  }
}

// The whole row is one line. The cells that can be worked, and the controls in them, follow it.
function readGridRow(walk: Walk, parts: Element[], outer: Place) {
  const [row] = parts;
  const rowPlace = placeWithin(row, row.localName, lookOf(row), "row", outer);
  const cells = inOrderOf("col", parts.flatMap((part) => cellsIn(part))).filter(isRead).map((el) => {
    const place = placeWithin(el, el.localName, lookOf(el), attribute(el, "role"), rowPlace);
    const inner = walk.capture(() => (roleOf(el) ? walk.visit(el, rowPlace) : walk.content(el, place)));
    const isHeader = attribute(el, "role") === "columnheader";
    const isText = (item: Item) => (!item.id && item.role !== "progressbar" && !isLandmark(item)) || (isHeader && item.role === "clickable");
    const texts = inner.filter((item) => isText(item) && item.name);
    const offer = affordanceOf(el, place.cursor, rowPlace) || inner.some((item) => item.id && isText(item));
    const isWorkable = !roleOf(el) && (offer || sortOf(el) || attribute(el, "tabindex") !== null);
    return { el, place, isHeader, isWorkable, texts, text: texts.map((item) => item.name).join(" "), rest: inner.filter((item) => !isText(item)) };
  });
  const shown = cells.filter((cell) => cell.text);
  const line = shown.map((cell) => cell.text).join(" | ");
  const key = shown.find((cell) => !cell.isHeader && isRecognisable(cell.text) && /\p{L}/u.test(cell.text));
  const ticking = steadyName(line, shown.flatMap((cell) => cell.texts));
  const isClickable = !cells.some((cell) => cell.isWorkable) && /pointer|listener/.test(affordanceOf(row, rowPlace.cursor, outer) ?? "");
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
export function readsAsGridRow(walk: Walk, row: Element, outer: Place) {
  if (row.localName === "tr" || outer.inControl || roleOf(row) || !cellsIn(row).length) return false;
  const grid = indexIn(row, "row") && gridOf(row);
  if (!grid || !grid.contains(row)) readGridRow(walk, [row], outer);
  else if (!walk.grids.has(grid)) {
    walk.grids.add(grid);
    for (const parts of indexedRows(grid)) readGridRow(walk, parts, outer);
  }
  return true;
}
