// What the field tools' scripts share.

import { boxOf, childrenOf, closest, elementAt, focused, holds, isElement, parentOf, styleOf } from "../base/dom.ts";
import { roleOf } from "../read/roles.ts";

const NOT_TYPED = /^(button|submit|reset|image|checkbox|radio|file|hidden)$/;
const POPUP_GAP = 24;

export const isNativeText = (el: Element) => el.localName === "textarea" || (el.localName === "input" && !NOT_TYPED.test(el.type!));
export const takesText = (el: Element) => isNativeText(el) || (el.isContentEditable && roleOf(el) !== null);
export const isRendered = (el: Element) => el.checkVisibility({ visibilityProperty: true });

// In the composed tree, so through shadow roots and slots.
export function descendants(root: Element, found: Element[] = []) {
  for (const node of childrenOf(root)) {
    if (!isElement(node)) continue;
    found.push(node);
    descendants(node, found);
  }
  return found;
}

export function ancestors(el: Element, most: number, end: Element | null = document.body) {
  const found = [];
  for (let at = parentOf(el); at && at !== end && found.length < most; at = parentOf(at)) found.push(at);
  return found;
}

// The floating layer around `el`, if it opens right above or below `field`.
export function popupOf(field: Element, el: Element) {
  const anchor = boxOf(field);
  return closest(el, (at) => {
    if (!/absolute|fixed/.test(styleOf(at).position) || holds(at, field)) return false;
    const box = boxOf(at);
    const touches = Math.min(Math.abs(box.top - anchor.bottom), Math.abs(anchor.top - box.bottom)) <= POPUP_GAP;
    return touches && box.left < anchor.right && box.right > anchor.left;
  });
}

export function announceChange(el: Element) {
  el.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  el.dispatchEvent(new Event("change", { bubbles: true }));
}

// Whether the suggestions or the calendar of the field in focus lie over `el`.
export function liesUnderPopup(el: Element) {
  const field = focused();
  const { x, y, width, height } = boxOf(el);
  const hit = elementAt(x + width / 2, y + height / 2);
  return Boolean(field && hit && field !== el && takesText(field) && popupOf(field, hit));
}

// Whether a click on `el` would send a form or follow a link.
export function leavesOnClick(el: Element) {
  const control = closest(el, (at) => at.matches("button, input, a[href]"));
  if (control?.localName === "a") return !/^(#|javascript:|$)/.test(control.getAttribute("href")!);
  return control !== null && /submit|image|reset/.test((control.form ? control.type : control.getAttribute("type")) ?? "");
}
