// Pictures, icons and canvases as sketches of 6 by 6 cells. A sketch is the same under another
// address, in another file format and after another compression.

import { attribute } from "../base/dom.ts";
import { intercept } from "../base/natives.ts";
import { ANY } from "./values.ts";

const CELLS = 6;
const CELL = 8;
const SIDE = CELLS * CELL;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const [FULL_CONTRAST, MOST_GAIN] = [100, 12];
const SHAPES = "path, rect, circle, ellipse, line, polyline, polygon";
const ADDRESS = /url\("((?:[^"\\]|\\.)*)"\)/g;

const withText = new WeakSet<object>();
// What WebGL has drawn can be read only until the next frame.
const unreadable = new WeakSet<object>();
const images = new Map<string, { image: HTMLImageElement; sketch?: string }>();
const icons = new Map<string, string>();

export function watchCanvases() {
  intercept(CanvasRenderingContext2D.prototype, "fillText", (native, self, args) => (withText.add(self.canvas), Reflect.apply(native, self, args)));
  intercept(HTMLCanvasElement.prototype, "getContext", (native, self, args) => {
    const context = Reflect.apply(native, self, args);
    if (context && args[0] !== "2d") unreadable.add(self);
    return context;
  });
}

/** With `isFaint`, the contrast is raised, so that a few thin lines are told from other ones. */
function sketch(draw: (pen: OffscreenCanvasRenderingContext2D) => void, isFaint = false) {
  const pen = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true })!;
  pen.fillStyle = "#808080";
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.fillStyle = "#000";
  pen.imageSmoothingQuality = "high";
  let pixels;
  try {
    draw(pen);
    pixels = pen.getImageData(0, 0, SIDE, SIDE).data;
  } catch {
    // It holds a picture of another origin.
    return ANY;
  }
  const ground = pixels.slice(0, 3);
  const cells = new Array<number>(3 * CELLS * CELLS).fill(0);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const cell = CELLS * Math.floor(at / SIDE / CELL) + Math.floor((at % SIDE) / CELL);
    for (let channel = 0; channel < 3; channel++) cells[3 * cell + channel] += (pixels[4 * at + channel] - ground[channel]) / CELL ** 2;
  }
  const contrast = Math.max(...cells.map(Math.abs));
  if (!contrast && ground.every((level) => level === 0x80)) return "blank";
  const gain = isFaint ? Math.max(1, Math.min(MOST_GAIN, FULL_CONTRAST / contrast)) : 1;
  return `sketch(${cells.map((level, at) => DIGITS[Math.max(0, Math.min(255, ground[at % 3] + gain * level)) >> 2]).join("")})`;
}

export function sketchOfCanvas(canvas: HTMLCanvasElement) {
  if (unreadable.has(canvas)) return ANY;
  // Letters differ between machines, which only the coarse sketch forgives.
  return canvas.width && canvas.height ? sketch((pen) => pen.drawImage(canvas, 0, 0, SIDE, SIDE), !withText.has(canvas)) : "blank";
}

function outlineOf(el: Element) {
  const [x, y, cx, cy, r, rx, ry, width, height, ...ends] = "x y cx cy r rx ry width height x1 y1 x2 y2".split(" ").map((name) => parseFloat(attribute(el, name)!) || 0);
  const oval = (across: number, down: number) => `M${cx - across} ${cy}a${across} ${down} 0 1 0 0-.01z`;
  const [points, line] = [`M${attribute(el, "points")}`, `M${ends.join(" ")}`];
  return { rect: `M${x} ${y}h${width}v${height}h${-width}z`, circle: oval(r, r), ellipse: oval(rx, ry), line, polyline: points, polygon: `${points}z` }[el.localName] ?? [];
}

export function sketchOfIcon(svg: SVGSVGElement) {
  const used = [...svg.querySelectorAll("use")].flatMap(({ href }) => (svg.getRootNode() as Document).getElementById(href.baseVal.slice(1)) ?? []);
  // Only its name tells an icon in another file from the next one.
  const elsewhere = svg.querySelector("use")?.href.baseVal.match(/.(#.+)/)?.[1];
  if (elsewhere) return elsewhere;
  const shapes = [svg, ...used].flatMap((el) => [el, ...el.querySelectorAll(SHAPES)]).filter((el) => !el.closest("clipPath, mask"));
  // A circle or a rectangle is often a frame, which would cover all else if it were filled.
  const [paths, outlines] = [shapes.flatMap((el) => attribute(el, "d") ?? []), shapes.flatMap(outlineOf)];
  const frame = [...used, svg].map((el) => attribute(el, "viewBox")).find(Boolean);
  if (!frame || !(paths.length + outlines.length)) return ANY;
  const key = [frame, ...paths, "", ...outlines].join();
  const [x, y, width, height] = frame.trim().split(/[\s,]+/).map(Number);
  const draw = (pen: OffscreenCanvasRenderingContext2D) => {
    pen.scale(SIDE / width, SIDE / height);
    pen.translate(-x, -y);
    pen.lineWidth = width / 12;
    for (const steps of paths) pen.fill(new Path2D(steps));
    for (const steps of [...paths, ...outlines]) pen.stroke(new Path2D(steps));
  };
  return icons.get(key) ?? icons.set(key, sketch(draw)).get(key)!;
}

/** The value that stands for the element's picture until `withSketches` replaces it. */
export function addressOf(image: HTMLImageElement) {
  // When a lazy picture is fetched depends on how far it lies from the window.
  if (!image.complete && image.loading === "lazy") return ANY;
  const address = (image.currentSrc || image.src).replace(/["\\]/g, encodeURIComponent);
  if (!images.get(address)?.sketch) images.set(address, { image });
  return address ? `url("${address}")` : "blank";
}

export const isOwn = (address: string) => /^(data|blob):/.test(address) || address.startsWith(`${origin}/`);

function sketchAt(address: string) {
  if (!isOwn(address)) return ANY;
  if (!images.has(address)) {
    // Asking again for a file that failed would be a request of our own.
    const [fetched] = performance.getEntriesByName(address) as PerformanceResourceTiming[];
    if (fetched?.responseStatus >= 400) return "broken";
    images.set(address, { image: Object.assign(new Image(), { src: address }) });
  }
  const known = images.get(address)!;
  const { image } = known;
  if (!known.sketch && !(image.complete && image.naturalWidth)) return image.complete ? "broken" : "loading";
  return (known.sketch ??= sketch((pen) => pen.drawImage(image, 0, 0, SIDE, SIDE)));
}

/** A value with a sketch in place of each address. */
export function withSketches(value: string) {
  const found: string[] = [];
  const sketched = value.replace(ADDRESS, (_, address) => found[found.push(sketchAt(address.replace(/\\(.)/g, "$1"))) - 1]);
  return found.find((one) => one === ANY || one === "loading") ?? sketched;
}
