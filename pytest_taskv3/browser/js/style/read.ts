// The style of each element of this frame, in the order of the composed tree. page/styles.py describes the result.

import { FIELD_TAGS, NAMED_PICTURE, attribute, boxOf, childrenOf, hasTag, isElement, isText, styleOf } from "../base/dom.ts";
import { durations } from "../base/durations.ts";
import { idOf } from "../base/ids.ts";
import { stringify } from "../base/natives.ts";
import { pauseWhile } from "../base/tasks.ts";
import { squash, words } from "../base/text.ts";
import { type Side, generatedText, isDrawn, wordless } from "../read/generated.ts";
import { isChart } from "../read/graphics.ts";
import { reading } from "../read/items.ts";
import { keepsChanging, styledByState, suspendAnimations, wasPointedAt } from "./passing.ts";
import { type Part, lastRead, override } from "./restore.ts";
import { addressOf, isOwn, sketchOfCanvas, sketchOfIcon, withSketches } from "./sketches.ts";
import { type Stale, takeStale } from "./staleness.ts";
import { ANY, type Values, inheritedValues, leaveOutMeasured, ownValues } from "./values.ts";

export interface StyleOptions {
  ignore: string[];
  depth: "quick" | "thorough" | "to keep";
}

interface Read extends Part {
  values: Values;
  /** The same for all that have this tag and these values. */
  key: string;
  size: number;
  text: string;
  marks: string;
}

/** What an element hands down. */
interface Around {
  inherited: Values;
  display: string;
  lengths: string[];
  ground: string;
  level: number;
  isUndrawn?: boolean;
  isFaded?: boolean;
  inChart?: boolean;
}

const [FEW_ELEMENTS, MOST_ELEMENTS, MOST_CHILDREN, MOST_LEVELS] = [80, 6000, 100, 120];
const [HIGHEST_ROW, LARGEST_ICON, LARGEST_LOGO] = [64, 96, 400];
const UNDRAWN = words("head script style template noscript br wbr option optgroup datalist defs symbol title desc clipPath mask marker linearGradient radialGradient");
const CLOSED = words("input select textarea img canvas video audio iframe object embed");
const CONTROLS = `a[href], button, input, select, textarea, iframe, [role=button], [role=link], [role=checkbox], [role=switch], ${NAMED_PICTURE}`;
const LETTERS = /[\p{L}\p{N}]/u;

/** What was read of an element, which holds until it goes stale. */
interface Known {
  state: string;
  own: Read;
  inner: Around;
  before: Read[];
  after: Read[];
}

let known = new WeakMap<Element, Known>();

const keyOf = ({ el, pseudo, values }: Read) => `${pseudo || el.localName} ${stringify(values)}`;

/** For a pseudo-element that takes only a few properties. */
function textPart(el: Element, pseudo: string, names: string[], text: string): Read {
  const style = styleOf(el, pseudo);
  const part = { el, pseudo, values: Object.fromEntries(names.map((name) => [name, name === "content" ? wordless(style) : style.getPropertyValue(name)])), key: "", size: 0, text, marks: "" };
  return { ...part, key: keyOf(part) };
}

class StyleWalk {
  parts: Read[] = [];
  known = new WeakMap<Element, Known>();
  ignored: string;
  findsHidden: boolean;
  states: ReturnType<typeof styledByState> | null;
  stale: Stale | null;
  animated: Set<Element>;

  constructor({ ignore, depth }: StyleOptions, states: StyleWalk["states"], stale: Stale | null) {
    const { animated, resume } = suspendAnimations(true);
    [this.ignored, this.findsHidden, this.states, this.stale, this.animated] = [ignore.join(","), depth === "thorough", states, stale, animated];
    try {
      this.visit(document.documentElement, { inherited: {}, display: "", lengths: [], ground: "rgb(255, 255, 255)", level: 0 }, !stale);
    } finally {
      resume();
    }
  }

  readPart(el: Element, pseudo: string, style: CSSStyleDeclaration, around: Around): [Read, Around] {
    const values = ownValues(el, style, pseudo, around.display);
    const lengths = pseudo ? around.lengths : leaveOutMeasured(el, values, around.lengths);
    const inherited = inheritedValues(el, style, pseudo, around.inherited);
    if (inherited !== around.inherited) for (const name in inherited) if (name !== "font" && inherited[name] !== around.inherited[name]) values[name] = inherited[name];
    const display = values.display === "contents" ? around.display : values.display ?? "";
    const isUndrawn = around.isUndrawn || display === "none";
    const isFaded = around.isFaded || values.opacity === "0" || this.animated.has(el);
    for (const name of isUndrawn ? ["background-image", "mask-image", "list-style-image"] : []) if (values[name]) values[name] = ANY;
    const ground = values["background-color"] ?? around.ground;
    const inner = { inherited, display, lengths, ground, level: around.level + 1, isUndrawn, isFaded, inChart: around.inChart };
    const part = { el, pseudo, values, key: "", size: 0, text: "", marks: "" };
    if (pseudo) {
      const { content } = style;
      // Words are the page's text, which has its own check and its own noise.
      const hasWords = LETTERS.test(content.replace(/url\(".*?"\)|^normal$/g, "")) && !isDrawn(style);
      if (!hasWords) values.content = isUndrawn ? ANY : wordless(style);
      if (hasWords || isSignInText(el, pseudo as Side)) part.text = content;
    } else if (isUndrawn) values.picture = ANY;
    else this.addPicture(part, inner);
    part.marks = hasInk(part, around, inner) ? "i" : "";
    part.key = keyOf(part);
    return [part, inner];
  }

  readElement(el: Element, around: Around, state: string): Known | null {
    const style = styleOf(el);
    // A hidden icon is read only so that it can be shown again as it was recorded.
    if (style.display === "none" && !(this.findsHidden && !el.textContent.trim() && !el.matches(CONTROLS) && !el.querySelector(CONTROLS))) return null;
    const [own, inner] = this.readPart(el, "", style, around);
    const generated = (pseudo: string) => {
      const found = !CLOSED.has(el.localName) && !el.ownerSVGElement && styleOf(el, pseudo);
      return found && !/^(none|normal)$/.test(found.content) && found.display !== "none" ? [this.readPart(el, pseudo, found, inner)[0]] : [];
    };
    const after = generated("::after");
    if (el.localName === "dialog" && el.matches(":modal")) after.push(this.readPart(el, "::backdrop", styleOf(el, "::backdrop"), inner)[0]);
    if (hasTag(el, "input") && el.type === "file") after.push(this.readPart(el, "::file-selector-button", styleOf(el, "::file-selector-button"), inner)[0]);
    if (FIELD_TAGS.has(el.localName) && el.matches(":placeholder-shown")) after.push(textPart(el, "::placeholder", ["color", "opacity"], "…"));
    if (own.values.display === "list-item" && own.values["list-style-type"] !== "none") after.push(textPart(el, "::marker", ["color", "content"], ""));
    return { state, own, inner, before: generated("::before"), after };
  }

  visit(el: Element, around: Around, isStale: boolean) {
    const [marks, last] = [this.marksOf(el), known.get(el)];
    const passing = marks + (this.animated.has(el) ? "a" : "");
    const state = `${passing} ${el.matches(":hover")} ${el.matches(":focus-within")}`;
    const hasNewState = last?.state !== state;
    isStale ||= !last || this.stale!.wholly.has(el) || (hasNewState && /[hfa]/.test(passing + last.state.split(" ")[0]));
    const holds = !isStale && !hasNewState && !this.stale!.around.has(el) && !last!.own.values.picture;
    const now = holds ? last! : this.readElement(el, around, state);
    if (!now) return;
    if (!now.inner.isUndrawn) this.known.set(el, now);
    const part = { ...now.own, marks: marks + now.own.marks };
    const start = this.parts.push(part, ...now.before) - now.before.length;
    if (!CLOSED.has(el.localName)) this.visitChildren(part, now.inner, isStale || now.own.key !== last?.own.key);
    part.size = this.parts.push(...now.after) - start;
    if (!part.text.trim()) part.text = el.matches(CONTROLS) ? "…" : "";
  }

  addPicture({ el, values }: Read, inner: Around) {
    if (hasTag(el, "img")) {
      values.picture = addressOf(el);
      if (!values.width && !values.height) values.width = el.naturalWidth && isOwn(el.currentSrc) ? `${el.naturalWidth}px` : ANY;
    } else if (hasTag(el, "canvas")) values.picture = sketchOfCanvas(el);
    else if (el.localName === "svg" && !el.ownerSVGElement) {
      const { width, height } = boxOf(el);
      inner.inChart = isChart(el);
      const size = Math.max(width, height);
      // Where the shapes of a chart or a diagram stand depends on its labels' font.
      if (size <= LARGEST_ICON || (size <= LARGEST_LOGO && !inner.inChart && !el.querySelector("text, foreignObject"))) values.picture = sketchOfIcon(el as SVGSVGElement);
      if (size > LARGEST_ICON) for (const side of ["width", "height"]) if (attribute(el, side)) values[side] = ANY;
    } else if (el.ownerSVGElement && /^(path|line|polyline|polygon|use)$/.test(el.localName)) {
      const { width, height } = (el as SVGGraphicsElement).getBBox();
      if (!width && !height) values.picture = "blank";
    }
  }

  visitChildren(part: Read, inner: Around, isStale: boolean) {
    const { el } = part;
    const isFolded = hasTag(el, "details") && !el.open;
    let count = 0;
    for (const node of attribute(el, "hidden") === "until-found" ? [] : childrenOf(el)) {
      if (isFolded && !hasTag(node, "summary")) continue;
      if (isText(node)) part.text += part.text.length < 100 ? node.data.trimStart().slice(0, 100) : "";
      if (!isElement(node) || UNDRAWN.has(node.localName)) continue;
      const isBeyond = ++count > MOST_CHILDREN || this.parts.length >= MOST_ELEMENTS || inner.level > MOST_LEVELS;
      if (isBeyond) part.marks += part.marks.includes("l") ? "" : "l";
      // It keeps its place, so that a region which is ignored only later is not taken for gone.
      else if (this.ignored && node.matches(this.ignored)) this.parts.push({ el: node, pseudo: "", values: {}, key: `${node.localName} {}`, size: 0, text: "…", marks: "v" });
      else this.visit(node, inner, isStale);
    }
  }

  marksOf(el: Element) {
    const { states } = this;
    const isHovered = el.matches(":hover");
    const hasFocus = el.matches(":focus-within");
    const box = (isHovered || hasFocus) && el !== document.documentElement && el !== document.body ? boxOf(el) : null;
    // A script may restyle a row or a control, with no rule that would tell of it.
    const isSmall = box && box.height <= HIGHEST_ROW;
    let marks = keepsChanging(el) || (isSmall && isHovered && !wasPointedAt(el)) ? "v" : "";
    if (isSmall) marks += (isHovered ? "h" : "") + (hasFocus ? "f" : "");
    if (states?.H.has(el) || (states?.isWhole === false && isHovered && box && box.width * box.height < (innerWidth * innerHeight) / 4)) marks += "H";
    return marks + (states?.F.has(el) ? "F" : "");
  }
}

// Such as the minus of a price. A line of the last reading must hold it, or nothing would miss it.
function isSignInText(el: Element, side: Side) {
  const sign = generatedText(el, side)?.text;
  if (!sign || !el.textContent.trim()) return false;
  const whole = squash(side === "::before" ? sign + el.textContent : el.textContent + sign);
  return reading.items.some(({ name }) => name.includes(whole));
}

// Whether it draws something besides text, so that a person would miss it.
function hasInk({ el, pseudo, values }: Read, around: Around, inner: Around) {
  if (inner.isUndrawn || inner.isFaded || inner.inherited.visibility !== "visible") return false;
  const isSeen = (paint?: string) => paint && paint !== "none" && !/^rgba\([^)]*, 0\)$/.test(paint);
  if (pseudo && /[^\s"]/.test(values.content ?? "")) return true;
  const isShape = el.ownerSVGElement && el.localName !== "g" && el.localName !== "svg" && (isSeen(values.fill) || isSeen(values.stroke));
  const paints = isShape || values.picture || inner.ground !== around.ground || values["background-image"] || isSeen(values["border-color"]);
  if (!paints || values.picture === "blank") return false;
  const { width, height } = pseudo ? { width: values.width === "0px" ? 0 : 2, height: values.height === "0px" ? 0 : 2 } : boxOf(el);
  // In a chart, how many grid lines fit depends on the font, and the marks have a check of their own.
  if (isShape && inner.inChart) return (el.localName === "line" || !isSeen(values.fill)) && (width * height > 0 || /[cqs]/i.test(attribute(el, "d") ?? ""));
  return isShape ? width + height > 0 : width * height > 1 && (!pseudo || Boolean(values.display));
}

// Units such as `ch` and `ex` are computed from the font, and so is the size of a glyph's box.
function markFontDependent(parts: Read[], options: StyleOptions) {
  const undo = override([], "* { font-size-adjust: ch-width 0.8 !important }");
  try {
    new StyleWalk(options, null, null).parts.forEach((other, at) => {
      const { el, pseudo, values } = parts[at] ?? {};
      for (const name in el === other.el && pseudo === other.pseudo ? values : {}) {
        if (values[name] !== other.values[name] && values[name].includes("px") && name !== "picture") values[name] = pseudo ? ANY : `~${values[name]}`;
      }
    });
  } finally {
    undo();
  }
}

const hex = (...channels: number[]) => `#${channels.map((level) => Math.round(level).toString(16).padStart(2, "0")).join("")}`;

function spelled(value: string) {
  // The ids of gradients and masks are often drawn at random.
  if (/url\("#|image-set/.test(value)) return ANY;
  return withSketches(value)
    .replace(/rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)/g, (_, red, green, blue, alpha) => hex(+red, +green, +blue, ...(alpha ? [255 * alpha] : [])))
    .replace(/color\(srgb ([\d.]+) ([\d.]+) ([\d.]+)(?: \/ ([\d.]+))?\)/g, (_, ...shares) => hex(...shares.slice(0, 4).filter(Boolean).map((share) => 255 * share)))
    .replaceAll(";", "\\3b ");
}

export async function readStyles(options: StyleOptions) {
  if (!document.documentElement) return null;
  // A font is asked for when the page is laid out.
  boxOf(document.documentElement);
  await pauseWhile(durations.short_timer, () => document.fonts.status === "loading");
  const [isQuick, stale] = [options.depth === "quick", takeStale()];
  const walk = new StyleWalk(options, isQuick ? null : styledByState(), isQuick ? stale : null);
  const { parts } = walk;
  // A small page is always read whole.
  known = parts.length > FEW_ELEMENTS && options.depth !== "to keep" ? walk.known : new WeakMap();
  if (options.depth === "to keep") markFontDependent(parts, options);
  if (options.depth === "thorough") lastRead.parts = parts;
  const distinct = new Map<string, [number, Read]>();
  const rows = parts.map((part) => {
    const key = options.depth === "to keep" ? keyOf(part) : part.key;
    if (!distinct.has(key)) distinct.set(key, [distinct.size, part]);
    return [distinct.get(key)![0], part.size, part.text.slice(0, 100), part.marks];
  });
  const all = [...distinct.values()].map(([, part]) => part);
  const withPictures = all.flatMap(({ values }) => Object.values(values)).filter((value) => value.includes("url("));
  await pauseWhile(durations.short_timer, () => withPictures.map(spelled).includes("loading"));
  const declarations = (values: Values) => Object.keys(values).sort().map((name) => `${name}: ${spelled(values[name])}`).join("; ");
  return {
    styles: all.map(({ el, pseudo, values }) => `${pseudo || el.localName} ${declarations(values)}`.trimEnd()),
    rows,
    frames: parts.flatMap(({ el }, at) => (hasTag(el, "iframe") && !el.matches(`:is(${walk.ignored})`) ? [[at, idOf(el)]] : [])),
  };
}
