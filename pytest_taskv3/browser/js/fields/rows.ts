// The rows of a custom list, wherever in the page it opens.

import { boxOf, childrenOf, closest, focused, hasTag, holds, isText, parentOf, styleOf } from "../base/dom.ts";
import { durations } from "../base/durations.ts";
import { observation } from "../base/format.ts";
import { nextFrame, pause } from "../base/tasks.ts";
import { tell } from "../base/tell.ts";
import { squash } from "../base/text.ts";
import { isShown } from "../base/visibility.ts";
import { describe } from "../read/controls.ts";
import { referenced, textOf } from "../read/names.ts";
import { isDisabled, roleOf } from "../read/roles.ts";
import { runClock } from "../watch/clock.ts";
import { settle } from "../watch/pending.ts";
import { ancestors, descendants, isNativeText, isRendered, popupOf, takesText } from "./common.ts";

const ROW_ROLES = /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem)$/;
const LONGEST_ROW = 300;
const MOST_ROOM_AROUND_ROWS = 64;

const roleIn = (el: Element) => el.getAttribute("role") || "";
const isRow = (el: Element) => ROW_ROLES.test(roleIn(el));
const isSet = (el: Element, name: string) => el.getAttribute(name) === "true";
const isTextNode = (node: Node): node is Text => isText(node) && /\S/.test(node.data);
const hasOwnText = (el: Element) => childrenOf(el).some(isTextNode);

// Text for screen readers alone is cut down to a point.
function isClippedAway(el: Element) {
  const { width, height } = boxOf(el);
  return Math.min(width, height) <= 1 && styleOf(el).overflow !== "visible" && styleOf(el).display !== "contents";
}

const isSeen = (el: Element) => isShown(el) && !closest(el, (at) => at !== document.body && at !== document.documentElement && isClippedAway(at));

type Row = ReturnType<typeof describeRow>;

// The choice that is being made. `begin` starts one.
let picking: {
  /** What was on show before the list opened. */
  old: WeakSet<Element>;
  widget: Element;
  /** Every row that has been seen, and those that are drawn now. */
  rows: WeakSet<Element>;
  current: Element[];
  scroller?: Element | null;
  hasOpened?: boolean;
  before?: { icons: number; labels: string[]; face: string };
};

// Notes what is on the page before the list opens.
export function begin(el: Element) {
  const all = descendants(document.body);
  const old = new WeakSet(all.filter((other) => (isRow(other) || takesText(other) || hasOwnText(other)) && isShown(other)));
  picking = { old, rows: new WeakSet(), current: [], widget: widgetAround(el) };
  const rows = list(el);
  picking.hasOpened = rows.length > 0;
  return { rows, face: face(el) };
}

// The part of the page that draws this control and no other.
function widgetAround(el: Element) {
  const isOtherField = (other: Element) =>
    /textbox|searchbox|combobox|spinbutton/.test(roleOf(other) ?? "") && !holds(el, other) && !holds(other, el) && isSeen(other) && !popupOf(el, other);
  let widget = el;
  for (const at of ancestors(el, 5)) {
    if (/^(form|main|dialog)$/.test(at.localName) || boxOf(at).height > boxOf(el).height + 120) break;
    if (descendants(at).some(isOtherField)) break;
    widget = at;
  }
  return widget;
}

const widgetOf = (el: Element) => (holds(picking.widget, el) ? picking.widget : widgetAround(el));

function ownersOf(el: Element) {
  const inner = descendants(el).filter((other) => roleIn(other) === "combobox" || takesText(other));
  return [el, ...inner, closest(parentOf(el), (at) => roleIn(at) === "combobox")].filter((owner) => !!owner);
}

function rowElements(el: Element) {
  const { old } = picking;
  const owners = ownersOf(el);
  const owned = owners.flatMap((owner) => [...referenced(owner, "aria-controls"), ...referenced(owner, "aria-owns")]);
  const rowsIn = (roots: Element[]) => [...new Set(roots.flatMap((root) => descendants(root)))].filter((row) => isRow(row) && isSeen(row));
  const declared = rowsIn(owned);
  if (declared.length) return observation.format < 3 ? declared : [...declared, ...offersBeside(declared)];
  const all = descendants(document.body);
  const rows = all.filter((row) => isRow(row) && isSeen(row));
  const isExpanded = owners.some((owner) => isSet(owner, "aria-expanded"));
  const isClosed = !isExpanded && owners.some((owner) => owner.hasAttribute("aria-expanded"));
  // A closed list may still draw its choices as rows.
  const isChoice = (row: Element) => isClosed && holds(widgetOf(el), row) && !popupOf(el, row) && isSet(row, "aria-selected");
  const candidates = [
    rows.filter((row) => (!old.has(row) || (!isClosed && popupOf(el, row))) && !isChoice(row)),
    roleIn(el) === "listbox" && !isClosed ? rows.filter((row) => holds(el, row)) : [],
    isExpanded ? rows.filter((row) => closest(row, (at) => /absolute|fixed/.test(styleOf(at).position) && !holds(at, el))) : [],
  ];
  return candidates.find((found) => found.length) || plainRows(el, all, isExpanded || !isClosed && holds(el, focused()));
}

// The row that offers to create the typed value may lack the role of the others.
function offersBeside(rows: Element[]) {
  const siblings = [...new Set(rows.map((row) => parentOf(row)!))].flatMap((list) => [...list.children]);
  const isOffer = (el: Element) => !roleIn(el) && styleOf(el).cursor === "pointer" && el.textContent.trim() && isSeen(el);
  return siblings.filter((el) => isOffer(el) && !descendants(el).some(isRow));
}

// Rows without roles: the pieces of text that have come up, grouped by the list that holds them.
function plainRows(el: Element, all: Element[], mayBeOpen: boolean) {
  const { old } = picking;
  const widget = widgetOf(el);
  const isNotice = (at: Element) => /^(alert|status|log|tooltip)$/.test(roleIn(at)) || at.localName === "label";
  const isNew = (text: Element) => !old.has(text) || (mayBeOpen && popupOf(widget, text));
  const texts = all.filter((text) => hasOwnText(text) && isNew(text) && isSeen(text) && !closest(text, isNotice));
  const floats = (at: Element) => /absolute|fixed/.test(styleOf(at).position) && !holds(at, el) && !liesWithin(at, widget, el);
  const floating = texts.filter((text) => closest(text, floats));
  const listed = floating.length ? floating : texts.filter((text) => looksClickable(text) && !holds(el, text) && !liesWithin(text, widget, el));
  const rows = listed.map((text) => rowAround(text, el)).filter((row) => row.textContent.length <= LONGEST_ROW);
  // Among rows that show the pointer, one that does not is a heading or a note such as "No results".
  const pointing = rows.filter((row) => styleOf(row).cursor !== "auto");
  return [...new Set(pointing.length ? pointing : rows)];
}

const looksClickable = (el: Element) => styleOf(el).cursor === "pointer" || closest(el, (at) => at.matches("li, a, button"));

// On the control's own line, as its value, its chips and its placeholder are.
function liesWithin(part: Element, widget: Element, el: Element) {
  const [box, own] = [boxOf(part), boxOf(el)];
  const middle = box.top + box.height / 2;
  return holds(widget, part) && middle > own.top && middle < own.bottom;
}

function rowAround(text: Element, el: Element) {
  const item = closest(text, (at) => at.matches("li, tr, a, button") || holds(at, el));
  if (item && !holds(item, el)) return item;
  const pointsAlike = (at: Element) => styleOf(at).cursor === "pointer" && styleOf(parentOf(at)!).cursor !== "pointer";
  const pointed = closest(text, pointsAlike);
  if (pointed && boxOf(pointed).height <= 80 && !holds(pointed, el)) return pointed;
  return closest(text, (at) => styleOf(at).display !== "inline")!;
}

function scrollerOf(row: Element) {
  const scrolls = (at: Element) => at.scrollHeight > at.clientHeight + 4 && styleOf(at).overflowY !== "visible" && at.clientHeight > 0;
  return ancestors(row, 6).find(scrolls);
}

function describeRow(row: Element, scroller: Element | null | undefined) {
  const label = textOf(row) || squash(row.getAttribute("aria-label") || row.textContent);
  const top = boxOf(row).top + (scroller ? scroller.scrollTop - boxOf(scroller).top : 0);
  const parts = row.firstElementChild ? descendants(row).filter((part) => hasOwnText(part) && styleOf(part).display !== "inline") : [];
  return {
    label,
    place: Math.round(top),
    value: row.getAttribute("data-value") ?? row.getAttribute("value"),
    parts: parts.map((part) => textOf(part)),
    disabled: isDisabled(row) || styleOf(row).cursor === "not-allowed",
    selected: isSet(row, "aria-selected") || isSet(row, "aria-checked") || Boolean(row.querySelector("input:checked")),
  };
}

function list(el: Element) {
  const rows = rowElements(el);
  const scroller = rows.length ? scrollerOf(rows.at(-1)!) : null;
  Object.assign(picking, { current: rows, scroller });
  for (const row of rows) picking.rows.add(row);
  return rows.map((row) => describeRow(row, scroller));
}

// How many rows a virtual list draws depends on the font.
function isWhole(rows: Row[]) {
  const { scroller, current } = picking;
  return !scroller || Math.max(rows[0].place, scroller.scrollHeight - rows.at(-1)!.place - boxOf(current.at(-1)!).height) <= MOST_ROOM_AROUND_ROWS;
}

// The open list, and the box that searches it.
export function survey(el: Element) {
  const { old, widget, hasOpened } = picking;
  const rows = list(el);
  if (!hasOpened && isWhole(rows)) tell("rows", rows.map(({ label, disabled }) => (disabled ? `${label} (disabled)` : label)));
  picking.hasOpened = true;
  const isUsable = (box: Element | null) => box && takesText(box) && !box.readOnly && !box.disabled && isRendered(box) && box.inputMode !== "none";
  const isOurs = (box: Element) => holds(el, box) || holds(widget, box) || !old.has(box);
  const hanging = () => descendants(document.body).find((box) => isUsable(box) && isShown(box) && !old.has(box) && popupOf(el, box));
  const box = [el, focused()].find((one) => one && isUsable(one) && isOurs(one)) || hanging();
  return { rows, box: box ? describe(box) : null, scrolls: Boolean(picking.scroller) };
}

async function scrollList(el: Element, top: number) {
  const { current } = picking;
  const scroller = picking.scroller!;
  const drawn = () => current.at(-1)?.isConnected && current.at(-1)!.textContent + parentOf(current.at(-1)!)!.textContent;
  const before = drawn();
  runClock(true);
  scroller.scrollTo({ top, behavior: "instant" });
  // The browser would tell the list only at its next frame.
  scroller.dispatchEvent(new Event("scroll"));
  await pause(0);
  for (let frame = 0; frame < 3 && drawn() === before; frame++) await nextFrame();
  return list(el);
}

// Reads a list that draws only the rows in view, from top to bottom or until `wanted` is drawn.
export async function scan(el: Element, wanted: string) {
  const scroller = picking.scroller!;
  const seen = new Map<string, Row[]>();
  const deadline = performance.now() + durations.list_scan;
  for (let top = 0; performance.now() < deadline && picking.scroller === scroller; ) {
    const height = scroller.scrollHeight;
    const rows = top === scroller.scrollTop ? list(el) : await scrollList(el, top);
    for (const row of rows) {
      const isKnown = (other: Row) => Math.abs(other.place - row.place) < 8;
      const alike = seen.get(row.label) || [];
      if (!alike.some(isKnown)) seen.set(row.label, [...alike, row]);
    }
    if (rows.some((row) => row.label.toLowerCase() === wanted.toLowerCase())) break;
    // A list that stopped short may have loaded more rows since.
    const isStuck = scroller.scrollTop < top - 1 && scroller.scrollHeight === height;
    if (scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 1 || isStuck) break;
    top = Math.max(scroller.scrollTop + scroller.clientHeight * 0.9, ...rows.map((row) => row.place));
  }
  return [...seen.values()].flat();
}

// Scrolls to a row, which may be drawn anew on the way.
export async function bring(el: Element, { label, place }: Row) {
  const find = (rows: Row[]) => {
    const alike = rows.map((row, at) => ({ ...row, at })).filter((row) => row.label === label);
    return picking.current[alike.sort((a, b) => Math.abs(a.place - place) - Math.abs(b.place - place))[0]?.at];
  };
  let row = find(list(el));
  const { scroller } = picking;
  if (scroller && (!row || place < scroller.scrollTop || place + boxOf(row).height > scroller.scrollTop + scroller.clientHeight)) {
    await scrollList(el, place - scroller.clientHeight / 3);
    await settle(durations.restless_page);
    row = find(list(el));
  }
  if (!row) return null;
  // The row's padding may be deaf, and its handler on a link inside.
  const text = [row, ...descendants(row)].find((part) => hasOwnText(part) && isShown(part));
  return describe(isRow(row) || !text || styleOf(text).pointerEvents === "none" ? row : text);
}

// What the control shows of its choice.
export function face(el: Element) {
  if (!picking) return null;
  const widget = widgetOf(el);
  const isListed = (part: Element) => closest(part, (at) => picking.rows.has(at) || (at.localName === "label" && !holds(at, el)));
  const inside = [widget, ...descendants(widget)];
  const drawn = inside.filter((part) => hasOwnText(part) && !part.matches("option, textarea") && isSeen(part) && !isListed(part));
  const ownText = (part: Element) => squash(childrenOf(part).filter(isTextNode).map((node) => node.data).join(""));
  const box = [el, ...descendants(el)].find(isNativeText);
  const stores = inside.filter((part) => part.localName === "input" && part.type === "hidden");
  const options = inside.filter((part) => hasTag(part, "option")).filter((option) => option.closest("select") && !isSeen(option.closest("select")!));
  return {
    behind: Object.fromEntries(options.map((option) => [squash(option.label), option.selected])),
    texts: drawn.map(ownText),
    own: box ? box.value : drawn.filter((part) => holds(el, part)).map(ownText).join(" "),
    is_typed: Boolean(box && !box.readOnly),
    stores_nothing: stores.length > 0 && stores.every((store) => !store.value),
  };
}

// Whether the row is marked, and whether surely: `aria-selected` may mean only "under the pointer".
export function markOn(el: Element, label: string) {
  const rows = list(el);
  const at = rows.findIndex((row) => row.label === label);
  if (at < 0) return "absent";
  const row = picking.current[at];
  const change = changeIn(el, row, rows);
  if (change === "branch" || (change && !rows[at].selected)) return change;
  if (!rows[at].selected) return "none";
  if (isSet(row, "aria-checked") || row.querySelector("input:checked") || isStanding(el)) return "sure";
  return closest(row, (around) => isSet(around, "aria-multiselectable")) ? "likely" : "none";
}

// What a click did to a row whose list stays open. The first call notes how things stood before it.
function changeIn(el: Element, row: Element, rows: Row[]) {
  const drawsIcon = (part: Element) =>
    (part.matches("svg, img") || /^[✓✔]$/.test(part.textContent) || /^("[^"]|url)/.test(styleOf(part, "::before").content)) && isShown(part);
  const now = { icons: [row, ...descendants(row)].filter(drawsIcon).length, labels: rows.map(({ label }) => label), face: face(el)!.texts.join() };
  const before = (picking.before ??= now);
  const opens = isSet(row, "aria-expanded") || row.hasAttribute("aria-haspopup") || /^menuitem/.test(roleIn(row));
  const showsOthers = now.labels.some((label) => !before.labels.includes(label));
  if (opens && showsOthers && now.face === before.face) return "branch";
  return now.icons === before.icons ? null : now.icons > before.icons ? "ticked" : "unticked";
}

const isStanding = (el: Element) => roleIn(el) === "listbox" && !el.hasAttribute("aria-expanded");

// How to close the list. Escape would close a dialog too, unless the list is sure to take it.
export function wayToClose(el: Element) {
  if (!picking || isStanding(el)) return null;
  const flags = ownersOf(el).filter((owner) => owner.hasAttribute("aria-expanded"));
  if (flags.some((owner) => isSet(owner, "aria-expanded"))) return "escape";
  if (!list(el).length) return null;
  return closest(el, (at) => at.localName === "dialog" || /dialog/.test(roleIn(at))) ? "blur" : "escape";
}

export const blur = () => (focused() as HTMLElement | null)?.blur();
