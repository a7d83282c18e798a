// The composed tree (shadow roots and slots), and ids for its elements.
// All files in this folder share one function scope; script.py lists them in order.

// Taken now, before the page can give these names to something else.
const { Map, Set, WeakMap, WeakRef, Promise, Range, Element, URL, FormData, NodeFilter } = window;

// A cassette names the format that it was recorded in, and its pages are read by those rules for ever.
let observationFormat = 1;
const since = (format) => observationFormat >= format;

// Direction marks, soft hyphens and word joiners, which nobody sees or types.
const UNSEEN = /[\u00ad\u061c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g;
const squash = (text) => (since(2) ? text.replace(UNSEEN, "") : text).replace(/[\s\u200b]{2,}|[^\S ]|\u200b/g, " ").trim();
const words = (text) => new Set(text.split(" "));
const styleOf = window.getComputedStyle.bind(window);
const boxOf = (el) => el.getBoundingClientRect();
// A form's fields shadow its properties, so `form.id` may be an element.
const attribute = Function.prototype.call.bind(Element.prototype.getAttribute);

const parentOf = (node) => node.assignedSlot || node.parentElement || node.parentNode?.host || null;

function childrenOf(el) {
  if (el.localName === "slot") {
    const assigned = el.assignedNodes();
    if (assigned.length) return assigned;
  }
  const children = [];
  for (let node = (el.shadowRoot || el).firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}

function closest(node, test) {
  for (let at = node; at; at = parentOf(at)) if (at.nodeType === 1 && test(at)) return at;
  return null;
}

function holds(ancestor, node) {
  for (let at = node; at; at = parentOf(at)) if (at === ancestor) return true;
  return false;
}

function queryAll(css, root = document) {
  const found = [...root.querySelectorAll(css)];
  for (const el of root.querySelectorAll("*")) {
    if (el.shadowRoot) found.push(...queryAll(css, el.shadowRoot));
  }
  return found;
}

function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  while (hit?.shadowRoot) {
    const inner = hit.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === hit) break;
    hit = inner;
  }
  return hit;
}

// Slotted text is hit as its host, though it is drawn inside the element that holds the slot.
function isHit(el, hit) {
  if (holds(el, hit)) return true;
  if (!hit?.shadowRoot) return false;
  return [...hit.childNodes].some((node) => node.nodeType === 3 && node.data.trim() && holds(el, node));
}

function focused() {
  let el = document.activeElement;
  while (el?.shadowRoot?.activeElement) el = el.shadowRoot.activeElement;
  return el;
}

const inViewport = (box) =>
  box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight;

function isShown(el) {
  if (!el?.isConnected) return false;
  if (styleOf(el).display === "contents") {
    return childrenOf(el).some((node) => (node.nodeType === 1 ? isShown(node) : node.data.trim()));
  }
  if (!el.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  if (since(2) && (((el.localName === "input" || el.localName === "textarea") && pinholeAround(el)) || editorAround(el))) return false;
  const box = boxOf(el);
  return box.width > 1 && box.height > 1;
}

const idsByElement = new WeakMap();
const elementsById = [null];

function idOf(el) {
  let id = idsByElement.get(el);
  if (!id) idsByElement.set(el, (id = elementsById.push(new WeakRef(el)) - 1));
  return id;
}

function elementOf(id) {
  const el = elementsById[id]?.deref();
  return el?.isConnected ? el : null;
}

// A proxy keeps the function's name, length and "[native code]".
function intercept(owner, name, apply) {
  if (typeof owner?.[name] === "function") owner[name] = new Proxy(owner[name], { apply });
}

const addListener = window.addEventListener.bind(window);
const removeListener = window.removeEventListener.bind(window);
const ownListeners = [];

function listen(...listener) {
  ownListeners.push(listener);
  addListener(...listener);
}

// `document.open`, which Playwright's `set_content` uses, drops the window's listeners.
const listenAgain = () => ownListeners.forEach((listener) => addListener(...listener));
