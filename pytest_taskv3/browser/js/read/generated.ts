// The text that CSS puts before and after an element.
//
// Asking every element for it would double the time of a reading, so the style sheets say which to ask.

import { styleOf } from "../base/dom.ts";
import { observation } from "../base/format.ts";

export type Side = "::before" | "::after";
type Root = Document | ShadowRoot;

/** Selectors of the elements that may have such text, and of those that show it only under the pointer. */
interface Selectors {
  writing: string[];
  passing: string[];
  /** Each fixed width or height that a rule gives to a pseudo-element, after the selector of its element. */
  lengths: [string, string][];
  /** A sheet that this one imports may still be on its way. */
  awaitsImport?: boolean;
}

const PSEUDO = /(^|[\s>+~(])?::(?:before|after)/g;
const POINTER = /(^|[\s>+~(])?:(?:hover|active)\b/g;
const STRING = /(url\()?"((?:[^"\\]|\\[^])*)"|\//g;
// An icon font draws its glyphs for private characters, or for words.
const PRIVATE = /\p{Co}/gu;
const ICON_FONT = /^[^,]*(icon|symbols|awesome)/i;
const HAS_TEXT = /attr\(|var\(|"[^"]*[^"\s\p{Co}]/u;

/** A generated sign that stands alone, such as an arrow or a cross, is an icon and says nothing. */
export const isLoneSign = (text: string) => /^[^\p{L}\p{N}]\p{M}?$/u.test(text);

const bySheet = new WeakMap<CSSStyleSheet, Selectors & { count: number }>();
/** For each root, the elements to ask. It is filled anew at each reading. */
export const writers = new Map<Node, Set<Element>>();

const without = (part: RegExp, selector: string) => selector.replace(part, (_, start) => (start === undefined ? "" : `${start}*`));

function gather(rules: CSSRuleList, found: Selectors, parent = "") {
  for (const rule of rules as Iterable<CSSStyleRule & CSSImportRule>) {
    const own = rule.selectorText;
    const selector = own ? (parent ? own.replaceAll("&", `:is(${parent})`) : own) : parent;
    if (selector.includes("::") && rule.style) {
      const { content, display, visibility, opacity } = rule.style;
      const host = without(PSEUDO, selector);
      const atRest = without(POINTER, host);
      if (atRest !== host && (content || display || visibility || opacity)) found.passing.push(atRest);
      else if (HAS_TEXT.test(content)) found.writing.push(host);
      for (const length of [rule.style.width, rule.style.height]) if (/^[\d.]+(px|r?em)$/.test(length)) found.lengths.push([host, length]);
    }
    const inner = rule.cssRules ?? rule.styleSheet?.cssRules;
    found.awaitsImport ||= !inner && rule.styleSheet === null;
    if (inner?.length) gather(inner, found, selector);
  }
}

function selectorsOf(sheet: CSSStyleSheet): Selectors {
  try {
    const count = sheet.cssRules.length;
    if (bySheet.get(sheet)?.count === count) return bySheet.get(sheet)!;
    const found: Selectors & { count: number } = { writing: [], passing: [], lengths: [], count };
    gather(sheet.cssRules, found);
    if (!found.awaitsImport || document.readyState === "complete") bySheet.set(sheet, found);
    return found;
  } catch {
    // The rules of another origin cannot be read.
    return { writing: ["*"], passing: [], lengths: [] };
  }
}

const sheetsIn = (root: Root) => [...root.styleSheets, ...root.adoptedStyleSheets].map(selectorsOf);

/** Whether a rule asks for the size that a pseudo-element has. The browser tells only how it was laid out. */
export function isFixedLength(el: Element, style: CSSStyleDeclaration, pixels: number) {
  const unitOf = (length: string) => (length.endsWith("px") ? 1 : parseFloat((length.endsWith("rem") ? styleOf(document.documentElement) : style).fontSize));
  const lengths = sheetsIn(el.getRootNode() as Root).flatMap((sheet) => sheet.lengths);
  return lengths.some(([host, length]) => Math.abs(parseFloat(length) * unitOf(length) - pixels) < 0.1 && el.matches(`:is(${host})`));
}

function writersIn(root: Root) {
  const sheets = sheetsIn(root);
  const [writing, passing] = (["writing", "passing"] as const).map((kind) => sheets.flatMap((sheet) => sheet[kind]).join(","));
  const found = writing ? [...root.querySelectorAll(`:is(${writing})`)] : [];
  return new Set(passing ? found.filter((el) => !el.matches(`:is(${passing})`)) : found);
}

export function mayHaveGeneratedText(el: Element) {
  if (observation.format < 3) return false;
  const root = el.getRootNode() as Root;
  if (!writers.has(root)) writers.set(root, root.styleSheets ? writersIn(root) : new Set());
  return Boolean(el.shadowRoot) || writers.get(root)!.has(el);
}

/** A counter cannot be read, and an icon font does not show its words. So these are compared as styles. */
export const isDrawn = ({ content, fontFamily }: CSSStyleDeclaration) => /counters?\(/.test(content) || ICON_FONT.test(fontFamily);

/** Without its words, which may come from an attribute and hold a secret. An icon's name stays. */
export function wordless({ content, fontFamily }: CSSStyleDeclaration) {
  if (ICON_FONT.test(fontFamily) && /^"[a-z_]+"$/.test(content)) return content;
  return content.replace(STRING, (part, isUrl, string) => (!isUrl && /[\p{L}\p{N}]/u.test(string ?? "") ? '"…"' : part));
}

/** With the gap that parts it from its neighbours. An animation never rests. */
export function generatedText(el: Element, side: Side) {
  const style = styleOf(el, side);
  const { content } = style;
  if (!content.includes('"') || isDrawn(style) || style.animationName !== "none") return;
  if (style.display === "none" || style.visibility !== "visible" || style.opacity === "0" || style.fontSize === "0px") return;
  let text = "";
  for (const [part, isUrl, string] of content.matchAll(STRING)) {
    // What follows a slash is for screen readers.
    if (part === "/") break;
    if (!isUrl) text += string.replace(/\\([\da-f]{1,6}) ?|\\([^])/gi, (_, hex, plain) => plain ?? String.fromCodePoint(parseInt(hex, 16)));
  }
  const isOwnLine = !style.display.startsWith("inline") && !styleOf(el).display.endsWith("flex");
  text = text.replace(PRIVATE, "");
  return text.trim() ? { text, gap: style.display === "inline" ? "" : isOwnLine ? "\n" : " " } : undefined;
}
