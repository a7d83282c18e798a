// A month's calendar is known by its shape in any language: seven columns of days, a week apart.

import { boxOf, childrenOf, closest, holds } from "../base/dom.ts";
import { isShown } from "../base/visibility.ts";
import { isIgnored, reading } from "./items.ts";

const WEEK = 7;
const YEAR = /(?<!\d)20\d\d(?!\d)/;

function dayCells() {
  const days = Array.from({ length: 4 * WEEK + 1 }, () => []);
  const visit = (el) => {
    if (isIgnored(el)) return;
    for (const node of childrenOf(el)) {
      if (node.nodeType === 1) visit(node);
      else if (node.nodeType === 3 && /^\s*\d\d?\s*$/.test(node.data) && isShown(el)) days[Number(node.data)]?.push({ el, box: boxOf(el) });
    }
  };
  if (document.body) visit(document.body);
  return days;
}

const sharesColumn = (a, b) => a.box.left < b.box.right - 1 && b.box.left < a.box.right - 1;

// The 28th, if the days after `first` stand as in a calendar.
function lastOfFourWeeks(days, first) {
  const cells = [null, first];
  for (let day = 2; day < days.length; day++) {
    const [before, above] = [cells[day - 1], cells[day - WEEK]];
    cells[day] = days[day].find((cell) =>
      cell.box.bottom > before.box.top && !sharesColumn(cell, before) && (!above || (sharesColumn(cell, above) && cell.box.top > above.box.top)));
    if (!cells[day]) return null;
  }
  return cells.at(-1);
}

// The month may be a field's value, or the text of a button that has another name.
function allSaidWithin(el) {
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
