// Where everything on the page is drawn, as if nothing were scrolled.

import { attribute, boxOf, childrenOf, hasTag, isElement, isText, styleOf } from "../base/dom.ts";
import { words } from "../base/text.ts";
import { runningAnimations } from "../watch/animations.ts";
import { type Box, common, heightOf, shifted, widthOf } from "./boxes.ts";

/** The clips and the scrolling that apply to an element. */
export interface Space {
  x: number;
  y: number;
  clip: Clip | null;
  sticky: Element | null;
}

interface Clip {
  part: Part;
  box: Box;
  /** The element's `overflow` along each axis. */
  x: string;
  y: string;
  outer: Clip | null;
  isShut?: boolean;
}

/** An element with what it inherits. */
export interface Part {
  el: Element;
  style: CSSStyleDeclaration;
  display: string;
  position: string;
  opacity: number;
  /** Above the root element stands a part with no `el`, which holds only the spaces and the stacks. */
  parent: Part;
  /** The nearest part that floats, which may be this one. */
  layer?: Part;
  /** The spaces of the element itself, of its content, and of its positioned descendants. */
  outer: Space;
  space: Space;
  absolute: Space;
  fixed: Space;
  /** The places of its stacking context, and of itself, in the order of painting. */
  context: number[];
  stack: number[];
  /** The range of the survey's items that lie in it. */
  start: number;
  end: number;
  moves?: boolean;
  fades?: boolean;
  tints?: boolean;
  isFixed: boolean;
  /** These are worked out when first asked for. */
  box: Box | null;
  visible?: boolean;
  background?: number[] | null;
  steadyOpacity?: number;
  isFaint?: boolean;
}

/** A control, or the first line of a text, which then has a `node`. */
export interface Drawn {
  part: Part;
  box: Box;
  node?: Text;
  isControl?: boolean;
  isField?: boolean;
  isCovered?: boolean;
}

export const MOST_ELEMENTS = 6000;
const UNDRAWN_TAGS = words("script style template noscript br wbr option optgroup datalist");
const FIELDS = words("input select textarea");
const PICTURES = words("img svg canvas video iframe object embed");
const CONTROLS = "a[href], button, summary, [role=button], [role=link], [role=tab], [role=checkbox], [role=switch], [role=combobox]";
const CONTROL_TAGS = words("a button summary");
const MOVES = /transform|translate|scale|rotate|height|width|top|left|right|bottom|margin|padding|inset|grid|flex|clip/i;

// For each element that is being animated, whether it moves, fades or changes colour.
function animatedElements() {
  const found = new Map<Element, { moves?: boolean; fades?: boolean; tints?: boolean; endless?: boolean }>();
  for (const { effect } of runningAnimations()) {
    const names = effect.getKeyframes().flatMap(Object.keys).join(" ");
    const before = found.get(effect.target) || {};
    found.set(effect.target, {
      moves: before.moves || MOVES.test(names),
      fades: before.fades || /opacity|visibility/.test(names),
      tints: before.tints || /(^| )(background)?color/i.test(names),
      endless: before.endless || effect.getComputedTiming().endTime === Infinity,
    });
  }
  return found;
}

export class Survey {
  parts: Part[] = [];
  items: Drawn[] = [];
  // Positioned elements, which may lie over others.
  layers: Part[] = [];
  pictures: Part[] = [];
  scrolled: [el: Element | null, left: number, top: number][] = [];
  ignored: string;
  animated = animatedElements();
  range = new Range();

  constructor(ignored: string) {
    this.ignored = ignored;
    const space = { x: scrollX, y: scrollY, clip: null, sticky: null };
    const root = { space, absolute: space, fixed: { x: 0, y: 0, clip: null, sticky: null }, context: [], stack: [] };
    this.visit(document.documentElement, root as unknown as Part);
  }

  visit(el: Element, parent: Part) {
    const tag = el.localName;
    if (UNDRAWN_TAGS.has(tag) || this.parts.length >= MOST_ELEMENTS) return;
    const style = styleOf(el);
    const { display } = style;
    if (display === "none" || (this.ignored && el.matches(this.ignored))) return;
    const part = this.partOf(el, style, display, parent);
    if (!part) return;
    this.parts.push(part);
    const isField = FIELDS.has(tag);
    const isControl = isField || (Boolean(CONTROL_TAGS.has(tag) || attribute(el, "role")) && el.matches(CONTROLS));
    if (isControl && this.isVisible(part)) this.addItem({ part, box: this.boxOf(part), isControl, isField });
    if (PICTURES.has(tag)) {
      if (this.isVisible(part)) this.pictures.push(part);
    } else if (!isField && attribute(el, "hidden") !== "until-found") {
      const folded = tag === "details" && !el.open;
      for (const node of childrenOf(el)) {
        if (folded && !hasTag(node, "summary")) continue;
        if (isElement(node)) this.visit(node, part);
        else if (isText(node) && /[\p{L}\p{N}]/u.test(node.data)) this.addText(node, part);
      }
    }
    part.end = this.items.length;
  }

  // Null for an element that is hidden on purpose.
  partOf(el: Element, style: CSSStyleDeclaration, display: string, parent: Part) {
    const position = display === "contents" ? "static" : style.position;
    const floats = position === "absolute" || position === "fixed";
    const opacity = Number(style.opacity);
    const animation = this.animated.get(el);
    if (opacity === 0 && !animation?.fades) return null;
    if (floats && (style.clip !== "auto" || /^inset\((50|100)%/.test(style.clipPath))) return null;
    let outer = floats ? parent[position] : parent.space;
    if (position === "sticky") outer = { ...outer, sticky: el };
    const part: Part = {
      el, style, display, position, parent, opacity, outer, space: outer,
      absolute: parent.absolute, fixed: parent.fixed, context: parent.context, stack: parent.stack,
      start: this.items.length, end: 0, box: null,
      moves: parent.moves || animation?.moves,
      fades: parent.fades || animation?.fades,
      tints: parent.tints || animation?.tints,
      isFixed: parent.isFixed || position === "fixed",
    };
    part.layer = floats ? part : parent.layer;
    if (display === "contents") return part;
    const isPage = el === document.documentElement || el === document.body;
    if (display !== "inline" && !isPage && style.overflow !== "visible") this.addClip(part);
    else if (el === document.body && (el.scrollTop || el.scrollLeft) && el !== document.scrollingElement) this.addClip(part);
    const isTransformed = display !== "inline" && style.transform !== "none";
    if (isTransformed) part.fixed = part.space;
    if (isTransformed || position !== "static") part.absolute = part.space;
    if (isTransformed || position !== "static" || opacity < 1) {
      const z = style.zIndex;
      part.stack = [...parent.context, Number(z) || 0, this.parts.length];
      if (z !== "auto" || isTransformed || opacity < 1 || position === "fixed" || position === "sticky") part.context = part.stack;
      if (!isPage) this.layers.push(part);
    }
    return part;
  }

  addClip(part: Part) {
    const { el, style, outer } = part;
    const { scrollLeft, scrollTop } = el;
    const clip: Clip = { part, box: this.boxOf(part), x: style.overflowX, y: style.overflowY, outer: outer.clip };
    if (scrollLeft || scrollTop) this.scrolled.push([el, scrollLeft, scrollTop]);
    clip.isShut = outer.clip?.isShut || (widthOf(clip.box) <= 1 && clip.x !== "visible") || (heightOf(clip.box) <= 1 && clip.y !== "visible");
    part.space = { x: outer.x + scrollLeft, y: outer.y + scrollTop, clip, sticky: outer.sticky };
  }

  boxOf(part: Part) {
    return (part.box ??= shifted(boxOf(part.el), part.outer));
  }

  isVisible(part: Part) {
    return (part.visible ??= !part.space.clip?.isShut && part.style.visibility === "visible");
  }

  addText(node: Text, part: Part) {
    if (!this.isVisible(part)) return;
    this.range.selectNodeContents(node);
    const lines = this.range.getClientRects();
    // Only the first line counts: where the others fall depends on the font.
    const line = lines[0]?.width > 1 ? lines[0] : lines[1];
    if (line) this.addItem({ part, node, box: shifted(line, part.space) });
  }

  addItem(item: Drawn) {
    const { box } = item;
    if (widthOf(box) > 1 && heightOf(box) > 1 && box.bottom > 0 && (box.right > 0 || item.part.style.direction === "rtl")) this.items.push(item);
  }
}

export const spaceOf = (item: Drawn) => (item.node ? item.part.space : item.part.outer);
export const inWindow = (item: Drawn) => shifted(item.box, { x: -spaceOf(item).x, y: -spaceOf(item).y });
export const canScroll = (overflow: string) => overflow === "auto" || overflow === "scroll";

export function cutBy(box: Box, clip: Clip) {
  const cut = common(box, clip.box);
  if (clip.x === "visible") Object.assign(cut, { left: box.left, right: box.right });
  if (clip.y === "visible") Object.assign(cut, { top: box.top, bottom: box.bottom });
  return cut;
}

// What shows of a box, next to something in the space `other`. Two things that scroll together
// keep their places, so the edge of their scroller does not count.
export function shownBeside(box: Box, space: Space, other: Space) {
  const shared = new Set();
  for (let clip = other.clip; clip; clip = clip.outer) shared.add(clip);
  for (let clip = space.clip; clip; clip = clip.outer) {
    if (shared.has(clip) && (canScroll(clip.x) || canScroll(clip.y))) break;
    box = cutBy(box, clip);
  }
  return box;
}

export function paintsOver(upper: number[], lower: number[]) {
  for (let at = 0; at < Math.max(upper.length, lower.length); at++) {
    // What has no layer of its own lies between the negative z-indexes and the others.
    const difference = (upper[at] ?? -0.5) - (lower[at] ?? -0.5);
    if (difference) return difference > 0;
  }
  return false;
}

export function isWithin(part: Part, ancestor: Part) {
  for (let at = part; at; at = at.parent) if (at === ancestor) return true;
  return false;
}
