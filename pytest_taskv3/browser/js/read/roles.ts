// Which elements are controls, and of what kind.

import { FIELD_TAGS, attribute, hasTag } from "../base/dom.ts";
import { words } from "../base/text.ts";

export const ARIA_CONTROLS = words(
  "button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem " +
    "combobox listbox textbox searchbox slider spinbutton",
);
export const VALUE_ROLES = words("combobox listbox textbox searchbox slider spinbutton");
export const TOGGLE_ROLES = words("checkbox radio switch menuitemcheckbox menuitemradio");
const INPUT_ROLES: Record<string, string> = {
  button: "button", submit: "button", reset: "button", image: "button", checkbox: "checkbox",
  radio: "radio", range: "slider", number: "spinbutton", search: "searchbox", file: "file",
};

export const CELL_ROLES = words("cell gridcell columnheader rowheader");

export const isEditor = (el: Element) =>
  (el.localName === "body" || attribute(el, "contenteditable") !== null) &&
  el.isContentEditable && !(el.localName !== "body" && el.parentElement?.isContentEditable);

export function roleOf(el: Element): string | null {
  const declared = attribute(el, "role")?.trim().split(" ")[0];
  // Some widgets call the box that shows their value a textbox.
  const showsValue = declared === "textbox" && !FIELD_TAGS.has(el.localName) && !el.isContentEditable &&
    el.closest("[role=combobox]");
  if (declared && ARIA_CONTROLS.has(declared) && !showsValue) return declared;
  switch (el.localName) {
    case "a": return el.hasAttribute("href") ? "link" : null;
    case "button": case "summary": return "button";
    case "textarea": return "textbox";
    case "select": return el.multiple || el.size! > 1 ? "listbox" : "combobox";
    case "input": return el.type === "hidden" ? null : INPUT_ROLES[el.type!] || (el.list ? "combobox" : "textbox");
    default: return isEditor(el) ? "textbox" : null;
  }
}

export const isDisabled = (el: Element) => el.matches(":disabled") || el.closest('[aria-disabled="true"]') !== null;
export const isNativeToggle = (el: Element) => hasTag(el, "input") && (el.type === "checkbox" || el.type === "radio");
