// Whether a text stands out from what is behind it.

import { styleOf } from "../base/dom.ts";
import type { Part } from "./survey.ts";

// WCAG asks for 4.5, and grey hints have about 2. Below this, a text is all but invisible.
const LEAST_CONTRAST = 1.3;

const parsedColours = new Map<string, number[]>();
let palette: OffscreenCanvasRenderingContext2D | undefined;

// [red, green, blue, alpha]. A canvas converts the newer notations, such as oklch().
export function rgbaOf(css: string) {
  if (!parsedColours.has(css)) {
    let rgba;
    if (css.startsWith("rgb")) rgba = [...css.match(/[\d.]+/g)!.map(Number), 1].slice(0, 4);
    else {
      palette ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
      palette.clearRect(0, 0, 1, 1);
      palette.fillStyle = css;
      palette.fillRect(0, 0, 1, 1);
      rgba = Array.from(palette.getImageData(0, 0, 1, 1).data, (value, at) => (at === 3 ? value / 255 : value));
    }
    parsedColours.set(css, rgba);
  }
  return parsedColours.get(css)!;
}

const blend = (top: number[], bottom: number[], alpha: number) => bottom.map((value, at) => top[at] * alpha + value * (1 - alpha));
export const isOpaque = (style: CSSStyleDeclaration) => rgbaOf(style.backgroundColor)[3] >= 0.9;

function luminance(rgb: number[]) {
  const [r, g, b] = rgb.map((value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function canvasColour() {
  const scheme = `${styleOf(document.documentElement).colorScheme} ${document.querySelector<HTMLMetaElement>("meta[name=color-scheme]")?.content}`;
  const isDark = /dark/.test(scheme) && (!/light/.test(scheme) || matchMedia("(prefers-color-scheme: dark)").matches);
  return isDark ? [18, 18, 18] : [255, 255, 255];
}

// The colour that an element's ancestors put behind its text, or null where that is a picture.
function backgroundOf(part: Part): number[] | null {
  if (!part.el) return window === top ? canvasColour() : null;
  if (part.background === undefined) {
    const { style } = part;
    const own = rgbaOf(style.backgroundColor);
    // An icon beside the text is not its background.
    const isPicture = style.backgroundImage !== "none" &&
      (style.backgroundRepeat !== "no-repeat" || /gradient/.test(style.backgroundImage) || /cover|contain|%/.test(style.backgroundSize));
    if (isPicture) part.background = null;
    else if (own[3] === 1) part.background = own.slice(0, 3);
    else {
      const behind = backgroundOf(part.parent);
      part.background = behind && own[3] ? blend(own, behind, own[3]) : behind;
    }
  }
  return part.background;
}

// Scripts fade an element through its inline style, often by how far the page is scrolled.
function steadyOpacity(part: Part): number {
  if (!part.el) return 1;
  return (part.steadyOpacity ??= steadyOpacity(part.parent) * (part.opacity === 1 || part.fades || part.el.style?.opacity ? 1 : part.opacity));
}

export function isFaint(part: Part) {
  const behind = backgroundOf(part);
  if (!behind) return false;
  const ink = rgbaOf(part.style.webkitTextFillColor);
  const levels = [luminance(blend(ink, behind, ink[3] * steadyOpacity(part))) + 0.05, luminance(behind) + 0.05];
  if (Math.max(...levels) / Math.min(...levels) >= LEAST_CONTRAST) return false;
  // Red on green has no contrast in brightness, yet most people can read it.
  const differsInHue = behind.some((value, at) => Math.abs(value - ink[at]) * ink[3] * steadyOpacity(part) > 120);
  return !differsInHue && part.style.textShadow === "none" && parseFloat(part.style.webkitTextStrokeWidth) === 0;
}
