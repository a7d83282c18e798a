// Controls that a modal dialog or `inert` keeps from being used.

import { closest, elementAt, holds, styleOf } from "../base/dom.ts";
import { isBackdrop, isOnTop } from "../base/visibility.ts";
import type { Item } from "./items.ts";

// `aria-modal` is often claimed and often left out, so the corners of the window decide.
function coversTheRest(dialog: Element) {
  if (dialog.matches(":modal")) return true;
  const { clientWidth } = document.documentElement;
  const corners = [[4, 4], [clientWidth - 24, 4], [4, innerHeight - 24], [clientWidth - 24, innerHeight - 24]];
  const shields = (hit: Element | null) => {
    if (hit === document.documentElement) return styleOf(document.body).pointerEvents === "none";
    const layer = closest(hit, (el) => /fixed|absolute/.test(styleOf(el).position) && isBackdrop(el));
    return layer && (holds(dialog, layer) || !layer.textContent.trim() || (holds(layer, dialog) && holds(hit, dialog)));
  };
  return corners.filter(([x, y]) => shields(elementAt(x, y))).length >= 3;
}

export function markCovered(items: Item[]) {
  const modals = items.filter((item) => item.role === "dialog" && coversTheRest(item.el));
  const modal = modals.findLast((item) => isOnTop(item.el)) || modals.at(-1);
  if (!modal) return;
  modal.state!.modal = true;
  const inFront = new Map();
  for (const item of items) {
    if (!item.id || !item.state || holds(modal.el, item.el)) continue;
    const { layer } = item.place;
    if (layer && !inFront.has(layer)) inFront.set(layer, !holds(layer, modal.el) && isOnTop(layer));
    if (!inFront.get(layer) && !isOnTop(item.el)) item.state.covered = true;
  }
}

// Behind a modal dialog, `covered` says it already.
export function markInert(items: Item[]) {
  for (const { id, state, place } of items) if (place.inert && id && state && !state.covered) state.inert = true;
}
