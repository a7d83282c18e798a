// Where the two ends of a drag are.

import { boxOf, styleOf } from "../base/dom.ts";
import { idOf } from "../base/ids.ts";
import { nextFrame } from "../base/tasks.ts";
import { isPort, sitsOnEdge } from "../read/graphics.ts";
import { ancestors } from "./common.ts";

export function centre(el: Element) {
  const { x, y, width, height } = boxOf(el);
  return { x: x + width / 2, y: y + height / 2 };
}

export async function bringIntoView(el: Element) {
  const { x, y } = centre(el);
  if (x < 0 || y < 0 || x >= innerWidth || y >= innerHeight || ancestors(el, Infinity).some((at) => hides(at, x, y))) {
    el.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    await nextFrame();
  }
  return centre(el);
}

function hides(container: Element, x: number, y: number) {
  const { left, right, top, bottom } = boxOf(container);
  return /auto|scroll/.test(styleOf(container).overflow) && (x < left || x > right || y < top || y > bottom);
}

// Where it is among its like and in the layout, whatever is scrolled.
export function position(el: Element) {
  const around = ancestors(el, Infinity);
  const scrolled = (axis: "scrollLeft" | "scrollTop") => around.reduce((sum, at) => sum + at[axis], 0);
  const alike = [...el.parentNode!.children].filter((other) => other.localName === el.localName);
  const { x, y } = centre(el);
  return {
    parent: idOf(el.parentNode as Element),
    place: alike.indexOf(el) + 1,
    x: x + scrollX + scrolled("scrollLeft"),
    y: y + scrollY + scrolled("scrollTop"),
    // A port stays where it is, and all that shows of a drag from it is one more line.
    wires: isPort(el, styleOf(el).cursor) || sitsOnEdge(el) ? document.querySelectorAll("path, line, polyline").length : 0,
  };
}
