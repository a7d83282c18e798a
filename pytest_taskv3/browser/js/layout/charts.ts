// The SVG charts on the page, and the marks that each is drawn with.

import { attribute, boxOf, styleOf } from "../base/dom.ts";
import { squash } from "../base/text.ts";
import { rgbaOf } from "./colours.ts";
import { type Mark, type Proportions, type Vertex, angleOf, lineOf, seriesOf } from "./proportions.ts";
import type { Survey } from "./survey.ts";

const MARKS = "rect, path, circle, ellipse, polygon, polyline";
const MOST_MARKS = 2000;
const ARGUMENTS: Record<string, number> = { m: 2, l: 2, t: 2, h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 };

function verticesOf(el: Element): Vertex[] {
  const { points } = el as Partial<SVGPolygonElement>;
  if (points) return Array.from(points, ({ x, y }) => ({ x, y }));
  const vertices = [];
  let [x, y] = [0, 0];
  for (const [, letter, text] of (attribute(el, "d") || "").matchAll(/([mlthvsqca])([^mlthvsqcaz]*)/gi)) {
    const command = letter.toLowerCase();
    const numbers = (text.match(/-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) || []).map(Number);
    for (let at = 0; at + ARGUMENTS[command] <= numbers.length; at += ARGUMENTS[command]) {
      const given = numbers.slice(at, at + ARGUMENTS[command]);
      const [fromX, fromY, relative] = [x, y, letter === command];
      if (command !== "v") x = given.at(command === "h" ? -1 : -2)! + (relative ? x : 0);
      if (command !== "h") y = given.at(-1)! + (relative ? y : 0);
      const vertex = { x, y };
      if (command === "a" && given[0] > 0) {
        const angle = 2 * Math.asin(Math.min(1, Math.hypot(x - fromX, y - fromY) / (2 * given[0])));
        Object.assign(vertex, { radius: given[0], angle: given[3] ? 2 * Math.PI - angle : angle });
      }
      vertices.push(vertex);
    }
  }
  return vertices;
}

const isPainted = (paint: string, opacity: string) => paint !== "none" && opacity !== "0" && (paint.startsWith("url") || rgbaOf(paint)[3] > 0);

function chartOf(svg: Element, ignored: string) {
  const groups = new Map<string, Mark[]>();
  const series: Proportions[] = [];
  for (const el of [...svg.querySelectorAll(MARKS)].slice(0, MOST_MARKS)) {
    const box = boxOf(el);
    if (!box.width && !box.height) continue;
    if (el.closest("defs, clipPath, mask, marker, pattern, symbol, [role=tooltip]") || (ignored && el.closest(ignored))) continue;
    if (!el.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const style = styleOf(el);
    const isFilled = isPainted(style.fill, style.fillOpacity);
    if (!isFilled && !isPainted(style.stroke, style.strokeOpacity)) continue;
    const mark = { box, isFilled, vertices: verticesOf(el) };
    const line = box.width > boxOf(svg).width / 4 && lineOf(mark);
    if (line) series.push(["line", line]);
    else if (isFilled ? el.localName === "rect" || mark.vertices.length !== 2 || angleOf(mark) : el.localName === "circle" || angleOf(mark)) {
      let depth = 0;
      for (let at = el; at !== svg; at = at.parentElement!) depth++;
      const kind = `${el.localName} ${depth} ${isFilled} ${(attribute(el, "d") || "").replace(/[^a-df-z]/gi, "")}`;
      if (!groups.has(kind)) groups.set(kind, []);
      groups.get(kind)!.push(mark);
    }
  }
  const labels = Array.from(svg.querySelectorAll("text, foreignObject"), boxOf);
  for (const marks of groups.values()) if (marks.length > 1) series.push(...seriesOf(marks, labels));
  const { x, y, width, height } = boxOf(svg);
  const name = squash(attribute(svg, "aria-label") || svg.querySelector(":scope > title")?.textContent || "");
  return series.length ? [{ name, series, box: [x, y, width, height] }] : [];
}

export function chartsOf(survey: Survey) {
  const spinning = [...survey.animated].flatMap(([el, { endless }]) => (endless ? [el] : []));
  return survey.pictures.flatMap(({ el }) => {
    // An icon is smaller, and an endless animation is a spinner or an ornament.
    if (el.localName !== "svg" || el.clientWidth < 72 || el.clientHeight < 16) return [];
    if (el.querySelector("animate, animateTransform") || spinning.some((other) => el.contains(other) || other.contains(el))) return [];
    return chartOf(el, survey.ignored);
  });
}
