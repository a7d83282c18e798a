// Markup for the model: the composed tree, without scripts, styles or what a password box holds.

import { FIELD_TAGS, attribute, childrenOf, closest, isElement, isText } from "../base/dom.ts";
import { steadied } from "../base/numbers.ts";
import { squash, words } from "../base/text.ts";
import { anyTicks, isTicking, markTicks } from "../watch/ticks.ts";
import { concealed } from "./controls.ts";
import { isIgnored } from "./items.ts";

const VOID_TAGS = words("area br col embed hr img input source track wbr");
const UNPRINTED_TAGS = words("script style noscript template link meta base");
const UNPRINTED_ATTRIBUTES = words("style nonce integrity srcset srcdoc d points");
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (c) => ENTITIES[c]);

function attributesOf(el: Element) {
  const isField = FIELD_TAGS.has(el.localName);
  let printed = "";
  for (const name of Element.prototype.getAttributeNames.call(el)) {
    if (UNPRINTED_ATTRIBUTES.has(name) || (isField && (name === "value" || name === "checked"))) continue;
    const value = attribute(el, name) ?? "";
    printed += value ? ` ${name}="${escapeHtml(value.startsWith("data:") ? "data:" : squash(value))}"` : ` ${name}`;
  }
  // Hidden fields hold tokens that differ on every load.
  if (isField && el.value && el.type !== "password" && el.type !== "hidden" && !concealed.has(el)) {
    printed += ` value="${escapeHtml(squash(el.value))}"`;
  }
  return el.checked === true ? `${printed} checked` : printed;
}

export function markupOf(node: Node): string {
  if (isText(node)) {
    const ticking = anyTicks && closest(node, isTicking);
    return escapeHtml((ticking ? steadied(markTicks(node, ticking)) : node.data).replace(/\s+/g, " "));
  }
  if (!isElement(node) || UNPRINTED_TAGS.has(node.localName) || isIgnored(node)) return "";
  const tag = node.localName;
  const open = `<${tag}${attributesOf(node)}>`;
  if (VOID_TAGS.has(tag)) return open;
  const inner = tag === "textarea" || concealed.has(node) ? "" : childrenOf(node).map(markupOf).join("");
  return tag === "slot" ? inner : `${open}${inner}</${tag}>`;
}
