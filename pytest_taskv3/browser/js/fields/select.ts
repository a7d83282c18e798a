// Native selects, and the widgets that are drawn in their place.

import { takeFocus } from "../act/focus.ts";
import { hasTag } from "../base/dom.ts";
import { squash } from "../base/text.ts";
import { isShown } from "../base/visibility.ts";
import { describe } from "../read/controls.ts";
import { roleOf } from "../read/roles.ts";
import { standInFor } from "../read/standins.ts";
import { ancestors, announceChange, descendants, leavesOnClick } from "./common.ts";

function selectFor(el: Element) {
  const own = el.control || el.closest("select");
  if (own) return hasTag(own, "select") ? own : null;
  if (roleOf(el)) return null;
  const inside = descendants(el).filter((inner) => hasTag(inner, "select"));
  return inside.length === 1 ? inside[0] : null;
}

function widgetFor(select: HTMLSelectElement) {
  if (standInFor(select) === select) return null;
  const isWidget = (el: Element) => /combobox|listbox/.test(roleOf(el) ?? "") && el.localName !== "select" && isShown(el);
  const beside = [select.nextElementSibling, select.previousElementSibling].filter((el) => !!el);
  const around = [...ancestors(select, 2), ...beside.flatMap((el) => [el, ...descendants(el)])];
  return around.find(isWidget) || standInFor(select);
}

export function inspectSelect(el: Element) {
  const select = selectFor(el);
  const options = select?.options || el.list?.options;
  if (!options) return null;
  const widget = select && widgetFor(select);
  return {
    select: select && describe(select),
    widget: widget ? describe(widget) : null,
    multiple: Boolean(select?.multiple),
    rows: Array.from(options, (option, place) => ({
      label: squash(option.label || option.value),
      value: option.value,
      disabled: option.matches(":disabled"),
      place,
    })).filter(({ place }) => !options[place].hidden),
  };
}

export function choose(select: HTMLSelectElement, places: number[]) {
  takeFocus(select);
  if (select.multiple) for (const option of select.options) option.selected = places.includes(option.index);
  else select.selectedIndex = places[0];
  announceChange(select);
}

export const chosen = (select: HTMLSelectElement) => Array.from(select.selectedOptions, (option) => squash(option.label || option.value));

export function mayOpenList(el: Element) {
  if (el.matches("[role=combobox], [role=listbox], [aria-haspopup], [aria-expanded]")) return true;
  return !leavesOnClick(el) && !/checkbox|radio|switch|slider|file/.test(roleOf(el) ?? "") && el.type !== "password";
}
