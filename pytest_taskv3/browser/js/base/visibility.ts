// Whether a person can see an element, also where a widget is drawn in place of a hidden field.

import { FIELD_TAGS, attribute, boxOf, childrenOf, elementAt, isElement, isHit, parentOf, queryAll, styleOf } from "./dom.ts";

export function isShown(el: Element | null | undefined): boolean {
  if (!el?.isConnected) return false;
  if (styleOf(el).display === "contents") {
    return childrenOf(el).some((node) => (isElement(node) ? isShown(node) : node.nodeValue?.trim()));
  }
  if (!el.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  if (((el.localName === "input" || el.localName === "textarea") && pinholeAround(el)) || editorAround(el)) return false;
  const box = boxOf(el);
  return box.width > 1 && box.height > 1;
}

const isPinhole = (el: Element) => Math.min(boxOf(el).width, boxOf(el).height) <= 1 && boxOf(el).width <= 4 && styleOf(el).overflowY !== "visible";
export const takesFocus = (el: Element) => attribute(el, "aria-hidden") !== "true" && el.checkVisibility({ visibilityProperty: true });

// The wrapper that is cut down to a point, so that only screen readers meet the field in it.
export function pinholeAround(field: Element) {
  const parent = parentOf(field);
  return [parent, parent && parentOf(parent)].find((el) => el && isPinhole(el) && styleOf(el).display !== "inline" && styleOf(el).display !== "contents");
}

export const isCodeText = (el: Element) => styleOf(el).cursor === "text" && !FIELD_TAGS.has(el.localName) && !el.isContentEditable;

// A code editor draws its own lines, and takes keys through a textarea that follows the caret.
export function editorAround(field: Element): Element | null {
  if (!(field.localName === "textarea" || field.editContext) || field.tabIndex! < 0 || !takesFocus(field)) return null;
  const style = styleOf(field);
  if (style.position !== "absolute" && style.position !== "fixed") return null;
  const isUnseen = field.editContext || style.opacity === "0" || Number(style.zIndex) < 0 || boxOf(field).width <= 2 || pinholeAround(field);
  if (!isUnseen) return null;
  for (let at = parentOf(field), level = 0; at && at !== document.body && level < 2; at = parentOf(at), level++) {
    if (isShown(at) && queryAll("div, pre", at).some(isCodeText)) return at;
  }
  return null;
}

export const hasArea = (el: Element) => [el, ...el.children].some((part) => boxOf(part).width > 0 && boxOf(part).height > 0);

export function isBackdrop(el: Element) {
  const box = boxOf(el);
  return el.localName !== "canvas" && box.width >= innerWidth * 0.9 && box.height >= innerHeight * 0.9;
}

export function isOnTop(el: Element) {
  const box = boxOf(el);
  const middle = (low: number, high: number, limit: number) => (Math.max(low, 0) + Math.min(high, limit)) / 2;
  return isHit(el, elementAt(middle(box.left, box.right, innerWidth), middle(box.top, box.bottom, innerHeight)));
}
