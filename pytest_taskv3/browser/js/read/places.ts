// How an element looks, and what it passes down to its content.

import { attribute, boxOf, childrenOf, inViewport, isElement, parentOf, styleOf } from "../base/dom.ts";
import { words } from "../base/text.ts";
import { DROP_EVENTS, HOVER_EVENTS, POINTER_EVENTS, listensFor } from "../watch/handlers.ts";
import { anyTicks, isTicking } from "../watch/ticks.ts";
import { sortOf } from "./controls.ts";
import { isPort, sitsOnEdge } from "./graphics.ts";
import { type Place, reading } from "./items.ts";
import { CELL_ROLES } from "./roles.ts";

export type Look = ReturnType<typeof lookOf>;

const INLINE_TAGS = words("span b strong i em small code time abbr label sup sub mark s del ins u output");
const HEADING_TAGS = words("h1 h2 h3 h4 h5 h6");
const DRAG_CURSORS = words("move grab grabbing all-scroll");

// Content that fades in as it is scrolled to is there for a person to see.
const awaitsScroll = (el: Element, style: CSSStyleDeclaration) =>
  style.transform !== "none" && style.transitionDuration !== "0s" &&
  (style.position === "static" || style.position === "relative") && !inViewport(boxOf(el));

export function isOutOfSight(el: Element, { style, display, position, clips }: Look, place: Place) {
  if (el === reading.faded) return false;
  if (style.opacity === "0" && !awaitsScroll(el, style)) return true;
  const floats = position === "absolute" || position === "fixed";
  if ((!floats && !clips) || el === document.body || display === "contents") return false;
  const box = boxOf(el);
  const flat = (box.width <= 1 && style.overflowX !== "visible") || (box.height <= 1 && style.overflowY !== "visible");
  if (flat) return !holdsFixedLayer(el);
  if (!floats) return false;
  if (/^rect\([01]px,? [01]px/.test(style.clip) || /^inset\((50|100)%/.test(style.clipPath)) return true;
  if (!box.width || !box.height) return /^matrix\(0, |, 0, 0, 0, /.test(style.transform) && !box.height && el.offsetHeight! > 0;
  if (position === "fixed") return !inViewport(box);
  const offLeft = box.right + scrollX <= 0 && style.direction === "ltr";
  return place.scrolls ? box.right < -5000 : offLeft || box.bottom + scrollY <= 0;
}

const holdsFixedLayer = (el: Element) =>
  el.children.length > 0 && childrenOf(el).every((node) => !isElement(node) || styleOf(node).position === "fixed");

function textRoleOf(el: Element, tag: string, declared: string | null) {
  if (declared === "alert" || attribute(el, "aria-live") === "assertive") return "alert";
  if (declared === "status") return "status";
  return declared === "heading" || HEADING_TAGS.has(tag) ? "heading" : null;
}

// Why an element without a role may be worth clicking, if it is.
export function affordanceOf(el: Element, cursor: string, place: Place) {
  if (place.inControl || place.inCanvas || el === document.body) return null;
  if (el.localName === "label" && el.control) return null;
  if (attribute(el, "draggable") === "true" || (DRAG_CURSORS.has(cursor) && cursor !== place.cursor)) return "drag";
  if (isPort(el, cursor) && (cursor !== place.cursor || listensFor(el, POINTER_EVENTS))) return "drag";
  if (DRAG_CURSORS.has(cursor) && sitsOnEdge(el)) return "drag";
  if (cursor === "pointer" && place.cursor !== "pointer") return "pointer";
  if (place.list === el.parentElement && place.rowsOffer !== "faint") return place.rowsOffer;
  if (listensFor(el, POINTER_EVENTS)) return "listener";
  if (attribute(el, "aria-haspopup") || attribute(el, "aria-expanded")) return "listener";
  if (attribute(el, "aria-sort") && sortOf(el)) return "listener";
  if (listensFor(el, DROP_EVENTS)) return "drop";
  return attribute(el, "tabindex") === "0" || listensFor(el, HOVER_EVENTS) ? "faint" : null;
}

// What an element passes down to its content. Most pass on what they were given, uncopied.
export function placeWithin(el: Element, tag: string, look: Look, declared: string | null, outer: Place) {
  let place = outer;
  const role = textRoleOf(el, tag, declared);
  if (role && outer.role !== "alert") place = { ...place, role };
  if (look.cursor !== outer.cursor) place = { ...place, cursor: look.cursor };
  if (tag === "dialog" || declared === "dialog" || declared === "alertdialog") place = { ...place, dialog: el };
  if (tag === "label") place = { ...place, label: el };
  if (look.position === "fixed" || (look.position === "absolute" && !outer.layer)) place = { ...place, layer: el };
  if (look.clips && (el.scrollTop || el.scrollLeft)) place = { ...place, scrolls: true };
  if (anyTicks && isTicking(el)) place = { ...place, ticking: el };
  if (reading.unorderedCss && el.matches(reading.unorderedCss)) place = { ...place, unordered: true };
  if (attribute(el, "inert") !== null) place = { ...place, inert: true };
  else if (outer.inert && tag === "dialog" && el.matches(":modal")) place = { ...place, inert: false };
  if (tag === "tr" || declared === "row") place = { ...place, inRow: !el.querySelector("table, form, h1, h2, h3") };
  return place;
}

// Each read of a computed style is costly, so those that every element needs are read once.
export function lookOf(el: Element) {
  const style = styleOf(el);
  const { display } = style;
  if (display === "none") return { style, display, position: "", cursor: "", visible: false, clips: false };
  return {
    style, display, position: style.position, cursor: style.cursor,
    visible: style.visibility === "visible",
    clips: display !== "inline" && style.overflowY !== "visible",
  };
}

export function gapAround(el: Element, display: string, declared: string | null, outer: Place, place: Place) {
  if (place.role !== outer.role || place.dialog !== outer.dialog || place.inRow !== outer.inRow) return "\n";
  if (place.label !== outer.label && el.control) return "\n";
  if (outer.inRow && (display === "table-cell" || CELL_ROLES.has(declared))) return "\0";
  if (display === "inline" || display === "contents") return el.localName === "text" ? "\n" : "";
  if (outer.inRow || display.startsWith("inline")) return " ";
  return INLINE_TAGS.has(el.localName) && styleOf(parentOf(el)!).display.endsWith("flex") &&
    styleOf(parentOf(el)!).flexDirection === "row" ? " " : "\n";
}
