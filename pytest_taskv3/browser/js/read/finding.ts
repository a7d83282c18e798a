// Finding elements by a selector or by their text.

import { holds, queryAll } from "../base/dom.ts";
import { squash } from "../base/text.ts";
import { isShown } from "../base/visibility.ts";
import { describe } from "./controls.ts";
import { type Item, reading } from "./items.ts";
import { standInFor } from "./standins.ts";

export function plainText({ name, ticking, state }: Item) {
  return typeof state?.value === "string" ? `${ticking || name}: ${state.value}` : ticking || name;
}

function byText(wanted: string) {
  const found = reading.items.filter((item) => item.name === wanted || item.name.split(" | ").includes(wanted));
  const elements = found.map(({ el, id, place }) => {
    if (id || !place.inRow) return el;
    const row = el.closest("tr, [role=row]") || el;
    return [...row.querySelectorAll("*")].findLast((cell) => squash(cell.textContent) === wanted) || el;
  });
  // As in Playwright, a text names the smallest element that has it: the cell, and not its row.
  return elements.filter((el) => !elements.some((inner) => inner !== el && holds(el, inner)));
}

export function find({ css, text = "" }: { css?: string; text?: string }) {
  let found;
  try {
    found = css ? queryAll(css) : [...new Set(byText(squash(text)))];
  } catch {
    return null;
  }
  const shown = found.filter((el) => isShown(el) || standInFor(el));
  const named = shown.length ? shown : found;
  return { shown: shown.length, total: found.length, items: named.slice(0, 5).map(describe) };
}
