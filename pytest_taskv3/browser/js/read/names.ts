// What a control is called.

import { FIELD_TAGS, attribute, childrenOf, hostOf, isElement, isText, parentOf, styleOf } from "../base/dom.ts";
import { observation } from "../base/format.ts";
import { squash, words } from "../base/text.ts";
import { type Side, generatedText, isLoneSign, mayHaveGeneratedText } from "./generated.ts";
import { isIgnored } from "./items.ts";
import { VALUE_ROLES, roleOf } from "./roles.ts";

export const NEVER_READ = words("script style noscript template head title desc defs metadata datalist");
const PASSING_STATE = /state|active|hover|focus|default|valid|dirty|touched|pristine|open|selected/;
const ICON_STYLE = /^(solid|regular|light|thin|duotone|brands|sharp|outlined?|fw|xs|sm|md|lg|xl|small|large|white|spin|icon)$/;

// `el.labels` scans the document for each control, so each root's labels are indexed once a read.
export const labelIndex = new Map<Node, Map<Element, HTMLLabelElement[]>>();

export function labelsOf(el: Element) {
  const root = el.getRootNode() as Document | ShadowRoot;
  if (!labelIndex.has(root)) {
    const index = new Map();
    for (const label of root.querySelectorAll("label")) {
      const control = label.control || (label.htmlFor && root.getElementById?.(label.htmlFor));
      if (control) index.set(control, [...(index.get(control) || []), label]);
    }
    labelIndex.set(root, index);
  }
  return labelIndex.get(root)!.get(el) || [];
}

export function referenced(el: Element, name: string) {
  const ids = attribute(el, name);
  if (!ids) return [];
  return ids.split(/\s+/).map((id) => (el.getRootNode() as Partial<Document>).getElementById?.(id)).filter((other) => !!other);
}

function spokenBeside(el: Element, side: Side) {
  const found = mayHaveGeneratedText(el) && generatedText(el, side);
  return found ? found.gap + found.text + found.gap : "";
}

function spokenText(el: Element, except?: Element) {
  let text = spokenBeside(el, "::before");
  for (const node of childrenOf(el)) {
    if (isText(node) && !isLigature(node)) text += node.data;
    if (!isElement(node) || node === except) continue;
    const tag = node.localName;
    if (NEVER_READ.has(tag) || FIELD_TAGS.has(tag) || attribute(node, "aria-hidden") === "true") continue;
    const style = styleOf(node);
    if (style.display === "none" || style.visibility === "hidden" || isIgnored(node)) continue;
    const label = attribute(node, "aria-label") || attribute(node, "alt") || svgTitle(node);
    const inline = !label && tag !== "br" && (style.display === "inline" || style.display === "contents");
    const inner = label || spokenText(node, except);
    text += inline ? inner : ` ${inner} `;
  }
  return text + spokenBeside(el, "::after");
}

const svgTitle = (el: Element) => (el.localName === "svg" ? el.querySelector("title")?.textContent : "");

export function textOf(el: Element, except?: Element) {
  const text = squash(spokenText(el, except));
  return isLoneSign(text) && !el.textContent.includes(text) && [el, ...el.querySelectorAll("*")].some(mayHaveGeneratedText) ? "" : text;
}

export function givenName(el: Element) {
  const others = referenced(el, "aria-labelledby").filter((label) => label !== el && !el.contains(label));
  const name =
    squash(others.map((label) => attribute(label, "aria-label") || textOf(label, el)).join(" ")) ||
    squash(attribute(el, "aria-label") || "");
  return name || squash(labelsOf(el).map((label) => textOf(label, el)).join(" "));
}

export function fallbackName(el: Element) {
  for (const name of ["placeholder", "aria-placeholder", "data-placeholder", "title", "alt"]) {
    const value = squash(attribute(el, name) || "");
    if (value) return value;
  }
  const host = hostOf(el.getRootNode());
  // A title inside a field is that of its value.
  const inner = VALUE_ROLES.has(roleOf(el)) ? "" : svgTitle(el) || el.querySelector("[title]")?.title;
  return (host && givenName(host)) || squash(inner || "");
}

// An icon set puts its own name before each icon's, as in `fa fa-plus`, `fa-solid fa-plus` or `icon-plus`.
function drawnIcon(icon: Element) {
  if (observation.format < 3) return "";
  const symbol = attribute(icon.querySelector("use") ?? icon, "href")?.match(/#(?:icons?-)?([a-z-]+)$/)?.[1];
  if (symbol && icon.localName === "svg") return symbol.replaceAll("-", " ");
  const isControl = !icon.matches("i, span, svg");
  if (isControl && getComputedStyle(icon, "::before").content === "none") return "";
  // A number such as that of `fa-rotate-90` belongs to a style, and a control's own classes come first.
  const classes = Array.from(icon.classList, (name) => name.split("-")).filter((parts) => !/\d\d/.test(parts.at(-1)!));
  if (isControl) classes.reverse();
  for (const parts of classes) {
    const [set, ...rest] = parts;
    const isSet = /icons?$/.test(set) || classes.some((other) => other !== parts && (other.length > 1 ? other[0] === set && ICON_STYLE.test(other[1]) : other[0].startsWith(set)));
    const name = rest.map((word) => word.replace(/\d$/, "")).filter((word) => /^[a-z]+$/.test(word) && !PASSING_STATE.test(word)).join(" ");
    if (isSet && name && !ICON_STYLE.test(name)) return name;
  }
  return "";
}

// For a control with no name at all, such as a bare icon: the words its author used for it.
// Anything with a digit or in mixed case may be generated, and would differ in the next build.
export function hintedName(el: Element) {
  const icon = el.querySelector("img, svg, i, span") || el;
  const file = (attribute(icon, "src") || "").match(/([^/]+)\.\w+(\?|$)/)?.[1];
  const sources = [
    attribute(el, "name"), attribute(el, "data-testid"), attribute(icon, "data-testid"), file,
    attribute(el, "id"), drawnIcon(icon), attribute(icon, "class"), attribute(el, "class"),
  ];
  for (const source of sources) {
    const plain = (source || "").split(/\s+/).filter((word) => /^[a-z][a-z_-]*$|^([A-Z][a-z]{2,})+$/.test(word) && !PASSING_STATE.test(word));
    if (plain.length) return plain.slice(0, 3).join(" ");
  }
  return "";
}

// An icon font draws a word, such as "arrow_drop_down", as one glyph.
export const isLigature = (node: Text) =>
  /^\s*[a-z0-9_]{2,40}\s*$/.test(node.data) && /^[^,]*(icon|symbols)/i.test(styleOf(parentOf(node)!).fontFamily);
