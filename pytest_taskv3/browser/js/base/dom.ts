// The composed tree, which goes through shadow roots and slots.

import { words } from "./text.ts";

export const FIELD_TAGS = words("input select textarea");
export const NAMED_PICTURE = "[role=img][aria-label], img[alt]:not([alt=''])";

export const styleOf = window.getComputedStyle.bind(window);
export const boxOf = (el: Element) => el.getBoundingClientRect();
// A form's fields shadow its properties, so `form.id` may be an element.
export const attribute: (el: Element, name: string) => string | null = Function.prototype.call.bind(Element.prototype.getAttribute);

// By number and by name, since `instanceof` fails for a node that another frame made.
export const isElement = (node: Node): node is Element => node.nodeType === 1;
export const isText = (node: Node): node is Text => node.nodeType === 3;
export const hasTag = <Tag extends keyof HTMLElementTagNameMap>(node: EventTarget | null | undefined, tag: Tag): node is HTMLElementTagNameMap[Tag] =>
  (node as Element | null | undefined)?.localName === tag;

export const hostOf = (root: Node | null) => (root as Partial<ShadowRoot> | null)?.host;
export const parentOf = (node: Node): Element | null => node.assignedSlot || node.parentElement || hostOf(node.parentNode) || null;

export function childrenOf(el: Element): Node[] {
  if (hasTag(el, "slot")) {
    const assigned = el.assignedNodes();
    if (assigned.length) return assigned;
  }
  const children = [];
  for (let node = (el.shadowRoot || el).firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}

export function closest(node: Node | null, test: (el: Element) => unknown) {
  for (let at = node; at; at = parentOf(at)) if (isElement(at) && test(at)) return at;
  return null;
}

export function holds(ancestor: Element | null, node: Node | null) {
  for (let at = node; at; at = parentOf(at)) if (at === ancestor) return true;
  return false;
}

export function queryAll(css: string, root: ParentNode = document): Element[] {
  const found = [...root.querySelectorAll(css)];
  for (const el of root.querySelectorAll("*")) {
    if (el.shadowRoot) found.push(...queryAll(css, el.shadowRoot));
  }
  return found;
}

export function elementAt(x: number, y: number) {
  let hit = document.elementFromPoint(x, y);
  while (hit?.shadowRoot) {
    const inner = hit.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === hit) break;
    hit = inner;
  }
  return hit;
}

// Slotted text is hit as its host, though it is drawn inside the element that holds the slot.
export function isHit(el: Element, hit: Element | null) {
  if (holds(el, hit)) return true;
  if (!hit?.shadowRoot) return false;
  return [...hit.childNodes].some((node) => isText(node) && node.data.trim() && holds(el, node));
}

export function focused() {
  let el = document.activeElement;
  while (el?.shadowRoot?.activeElement) el = el.shadowRoot.activeElement;
  return el;
}

export const inViewport = (box: DOMRect) =>
  box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight;

export const shadowRoots = new Set<WeakRef<ShadowRoot>>();
