// A month's calendar is known by its shape in any language: seven columns of days, a week apart.

import { boxOf, childrenOf, closest, holds, isElement, isText } from "../base/dom.ts";
import { isShown } from "../base/visibility.ts";
import { isIgnored, reading } from "./items.ts";

interface DayCell {
  el: Element;
  box: DOMRect;
}

const WEEK = 7;
const YEAR = /(?<!\d)20\d\d(?!\d)/;

function dayCells() {
  const days = Array.from({ length: 4 * WEEK + 1 }, (): DayCell[] => []);
  const visit = (el: Element) => {
    if (isIgnored(el)) return;
    for (const node of childrenOf(el)) {
      if (isElement(node)) visit(node);
      else if (isText(node) && /^\s*\d\d?\s*$/.test(node.data) && isShown(el)) days[Number(node.data)]?.push({ el, box: boxOf(el) });
    }
  };
  if (document.body) visit(document.body);
  return days;
}

const sharesColumn = (a: DayCell, b: DayCell) => a.box.left < b.box.right - 1 && b.box.left < a.box.right - 1;

// The 28th, if the days after `first` stand as in a calendar.
function lastOfFourWeeks(days: DayCell[][], first: DayCell) {
  const cells: DayCell[] = [];
  cells[1] = first;
  for (let day = 2; day < days.length; day++) {
    const [before, above] = [cells[day - 1], cells[day - WEEK]];
    const found = days[day].find((cell) =>
      cell.box.bottom > before.box.top && !sharesColumn(cell, before) && (!above || (sharesColumn(cell, above) && cell.box.top > above.box.top)));
    if (!found) return null;
    cells[day] = found;
  }
  return cells.at(-1);
}

// The month may be a field's value, or the text of a button that has another name.
function allSaidWithin(el: Element) {
  const items = reading.items.filter((item) => holds(el, item.el));
  return items.flatMap(({ name, state }) => [name, state?.text, state?.value]).join("\n");
}

// For each calendar on show, the text of the smallest region around it that names a year.
export function calendarTexts() {
  const days = dayCells();
  return days[1].flatMap((first) => {
    const last = lastOfFourWeeks(days, first);
    if (!last) return [];
    const region = closest(first.el, (at) => holds(at, last.el) && YEAR.test(allSaidWithin(at)));
    return [allSaidWithin(region ?? document.body)];
  });
}
