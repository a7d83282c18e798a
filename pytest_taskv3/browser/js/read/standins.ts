// Native fields that are kept out of sight, and take input for a widget that is drawn by other elements.

import { attribute, boxOf, closest, holds, isText, parentOf, shadowRoots, styleOf } from "../base/dom.ts";
import { observation } from "../base/format.ts";
import { squash } from "../base/text.ts";
import { editorAround, isCodeText, isShown, pinholeAround, takesFocus } from "../base/visibility.ts";
import { labelsOf, textOf } from "./names.ts";
import { isNativeToggle, roleOf } from "./roles.ts";

// Widgets make their text box transparent while they draw its value, and still take keys there.
const isBareTextField = (el: Element) =>
  el.localName === "input" && el.tabIndex! >= 0 && attribute(el, "aria-hidden") !== "true" &&
  (roleOf(el) === "combobox" || el.autocomplete === "one-time-code") &&
  styleOf(el).opacity === "0" && el.checkVisibility({ visibilityProperty: true });

// What stands in for a native control that is itself hidden: its label, or the box drawn for it.
export function standInFor(el: Element): Element | null {
  const editor = editorAround(el);
  if (editor) return editor;
  if (isBareTextField(el)) return [parentOf(el), parentOf(parentOf(el)!)].find(isShown) || null;
  const isSelect = el.localName === "select";
  if (!isSelect && !isNativeToggle(el) && el.type !== "file" && el.type !== "range") return null;
  if (isSelect && attribute(el, "aria-hidden") === "true") return null;
  const pinhole = !isSelect && pinholeAround(el);
  if (pinhole) return standInOutside(pinhole, el);
  const box = boxOf(el);
  const overlays = box.width > 1 && box.height > 1 && box.right + scrollX > 0 && el.checkVisibility({ visibilityProperty: true });
  if (overlays && isShown(parentOf(el))) return el;
  if (!isSelect) return labelsOf(el).find(isShown) || null;
  const chosen = squash((el as HTMLSelectElement).selectedOptions[0]?.label ?? "");
  const drawsIt = (other: Element | null) =>
    other && other.localName !== "label" && isShown(other) && chosen && textOf(other).includes(chosen) &&
    !other.matches("[role=combobox], :has([role=combobox])");
  return [el.nextElementSibling, el.previousElementSibling].find(drawsIt) || null;
}

// A toggle is clicked by its label, and a slider is moved by the thumb that holds it.
function standInOutside(wrapper: Element, input: Element) {
  const label = labelsOf(input).find((one) => !holds(wrapper, one) && isShown(one));
  const around = parentOf(wrapper);
  const isThumb = input.type === "range" && takesFocus(input) && isShown(around);
  return (isThumb ? around : label) || null;
}

// By the element that draws each.
export function codeEditors() {
  const roots = [document, ...Array.from(shadowRoots, (root) => root.deref()).filter((root) => !!root)];
  const fields = roots.flatMap((root) => [...root.querySelectorAll("textarea, div[role=textbox]")]);
  return new Map(fields.map((field) => [editorAround(field), field] as const).filter(([editor]) => editor));
}

// Line numbers have another cursor. Lines are reused as the editor scrolls, so their order is that on screen.
export function codeIn(editor: Element) {
  const lines = new Map<Element, string>();
  const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Element | Text;
    if (!isText(node) && (node.firstElementChild || node.textContent || node.localName !== "span")) continue;
    const el = isText(node) ? node.parentElement! : node;
    if (!isCodeText(el) || !el.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const line = closest(el, (at) => !styleOf(at).display.startsWith("inline"))!;
    lines.set(line, (lines.get(line) ?? "") + (isText(node) ? node.data : ""));
  }
  // A blinking caret may hold a space, and is no line.
  const ordered = [...lines].filter(([line, text]) => text.trim() || boxOf(line).width > 2 || observation.format < 3).sort(([one], [other]) => boxOf(one).top - boxOf(other).top);
  return ordered.map(([, text]) => text.replace(/\u00a0/g, " ").replace(/\u200b/g, "")).join("\n").trimEnd();
}

export const isVisible = (el: Element) => isShown(el) || Boolean(standInFor(el));
