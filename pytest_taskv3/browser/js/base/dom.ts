// The composed tree, which goes through shadow roots and slots.

import { words } from "./text.ts";

export const FIELD_TAGS = words("input select textarea");

export const styleOf = window.getComputedStyle.bind(window);
export const boxOf = (el) => el.getBoundingClientRect();
// A form's fields shadow its properties, so `form.id` may be an element.
export const attribute = Function.prototype.call.bind(Element.prototype.getAttribute);

export const parentOf = (node) => node.assignedSlot || node.parentElement || node.parentNode?.host || null;

export function childrenOf(el) {
  if (el.localName === "slot") {
    const assigned = el.assignedNodes();
    if (assigned.length) return assigned;
  }
  const children = [];
  for (let node = (el.shadowRoot || el).firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}

export function closest(node, test) {
  for (let at = node; at; at = parentOf(at)) if (at.nodeType === 1 && test(at)) return at;
  return null;
}

export function holds(ancestor, node) {
  for (let at = node; at; at = parentOf(at)) if (at === ancestor) return true;
  return false;
}

export function queryAll(css, root = document) {
  const found = [...root.querySelectorAll(css)];
  for (const el of root.querySelectorAll("*")) {
    if (el.shadowRoot) found.push(...queryAll(css, el.shadowRoot));
  }
  return found;
}

export function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  while (hit?.shadowRoot) {
    const inner = hit.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === hit) break;
    hit = inner;
  }
  return hit;
}

// Slotted text is hit as its host, though it is drawn inside the element that holds the slot.
export function isHit(el, hit) {
  if (holds(el, hit)) return true;
  if (!hit?.shadowRoot) return false;
  return [...hit.childNodes].some((node) => node.nodeType === 3 && node.data.trim() && holds(el, node));
}

export function focused() {
  let el = document.activeElement;
  while (el?.shadowRoot?.activeElement) el = el.shadowRoot.activeElement;
  return el;
}

export const inViewport = (box) =>
  box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight;

export const shadowRoots = new Set();
