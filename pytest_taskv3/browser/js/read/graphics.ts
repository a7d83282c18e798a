// What can be read of pictures that a page draws: charts and canvases.

import { attribute, boxOf, styleOf } from "../base/dom.ts";
import { observation } from "../base/format.ts";
import { squash } from "../base/text.ts";
import { isBackdrop } from "../base/visibility.ts";
import { reading } from "./items.ts";
import { roleOf } from "./roles.ts";

export const MOST_MARKS = 200;
const SHAPES = "rect, path, circle, ellipse, polygon";
const RESIZING = /resize|crosshair/;
const LARGEST_PORT = 32;

const isClear = (colour: string) => colour === "none" || /^rgba\(.*, 0\)$/.test(colour);

function paintsNothing(el: Element) {
  const style = styleOf(el);
  if (style.opacity === "0") return true;
  if (!el.ownerSVGElement) return isClear(style.backgroundColor) && style.backgroundImage === "none" && !el.textContent.trim() && el.localName !== "canvas";
  if (el.localName === "g") return [...el.children].every(paintsNothing);
  const lacks = (paint: "fill" | "stroke") => isClear(style[paint]) || style[`${paint}Opacity`] === "0";
  return el.matches(SHAPES) && lacks("fill") && (lacks("stroke") || parseFloat(style.strokeWidth) === 0);
}

// A diagram's port, from which a wire is drawn. A chart's event layer has the same cursor, but is large or clear.
export const isPort = (el: Element, cursor: string) =>
  cursor === "crosshair" && observation.format >= 3 && Math.max(boxOf(el).width, boxOf(el).height) <= LARGEST_PORT && !paintsNothing(el);

// Some diagrams give a port the cursor of its box. It is then known by sitting on the box's edge.
export function sitsOnEdge(el: Element) {
  if (observation.format < 3 || !el.ownerSVGElement || !el.matches("circle, rect") || paintsNothing(el)) return false;
  const own = boxOf(el);
  if (Math.max(own.width, own.height) > LARGEST_PORT) return false;
  const [x, y] = [own.left + own.width / 2, own.top + own.height / 2];
  const isOnEdge = ({ left, right, top, bottom, width }: DOMRect) =>
    width > 2 * own.width && Math.abs(Math.max(left - x, x - right, top - y, y - bottom)) <= 2;
  const groups = [el.parentElement, el.parentElement?.parentElement].filter((group) => group?.localName === "g");
  return groups.some((group) => [...group!.children].some((shape) => shape.matches(SHAPES) && isOnEdge(boxOf(shape))));
}

// A chart's event layer, an edge to resize by, or a box that listens for its content. With no name, none is of use.
export function isScaffolding(el: Element, affordance: string, cursor: string) {
  if (RESIZING.test(cursor)) return !isPort(el, cursor);
  if (el.ownerSVGElement) return paintsNothing(el);
  const isStructural = /^(presentation|none|rowgroup)$/.test(attribute(el, "role") ?? "") || /auto|scroll/.test(styleOf(el).overflow);
  return affordance === "listener" && isStructural && !el.querySelector("svg, img");
}

export const isChart = (el: Element) => el.querySelectorAll("svg text").length > 2;

// A chart takes the pointer on a clear layer over its marks, and passes it on by position.
export const liesUnderClearLayer = (el: Element, hit: Element) =>
  (el.ownerSVGElement || el.localName === "canvas") && !el.closest("button, a") &&
  !roleOf(hit) && paintsNothing(hit) && !isBackdrop(hit);

export const hasLabels = (el: Element) => el.querySelector("svg text, svg [aria-label], canvas > *") !== null;

// What a chart says of one mark or axis, such as "product: Kettle; units: 99".
export function markLabel(el: Element) {
  if (!el.ownerSVGElement || el.localName === "text") return "";
  const title = el.matches(SHAPES) && el.firstElementChild?.localName === "title" ? el.firstElementChild.textContent : "";
  const label = squash(attribute(el, "aria-label") || title);
  // On a group it would only repeat the texts inside.
  return el.firstElementChild && el.querySelector("text") ? "" : label;
}

// The bar or point that an axis label names, where a person would point to read its value.
export function markNamedBy(label: Element) {
  const text = label.closest("svg text");
  if (!text || reading.items.some((item) => item.id && item.el.contains(text))) return null;
  const [own, chart] = [boxOf(text), boxOf(text.ownerSVGElement!)];
  const [x, y] = [own.left + own.width / 2, own.top + own.height / 2];
  const shapes = [...text.ownerSVGElement!.querySelectorAll(SHAPES)].filter((el) => !paintsNothing(el) && !isClear(styleOf(el).fill));
  const marks = shapes.map((el) => ({ el, box: boxOf(el) })).filter(({ box }) => box.width > 1 && box.height > 1);
  const above = marks.filter(({ box }) => box.left <= x && x <= box.right && box.bottom <= own.top + 1 && box.width < chart.width * 0.8);
  const beside = marks.filter(({ box }) => box.top <= y && y <= box.bottom && box.left >= own.right - 1 && box.height < chart.height * 0.8);
  return (above.sort((a, b) => b.box.bottom - a.box.bottom)[0] || beside.sort((a, b) => a.box.left - b.box.left)[0])?.el;
}
