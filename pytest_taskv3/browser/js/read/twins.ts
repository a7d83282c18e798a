// Telling apart controls that have the same role and name, by the text around each.

import { holds, parentOf, shadowRoots } from "../base/dom.ts";
import { NEIGHBOURS, isRecognisable, sectionTitles } from "./captions.ts";
import type { Item } from "./items.ts";
import { givenName, textOf } from "./names.ts";

const MOST_TWINS_FOLLOWED = 250;

// The texts that could stand for `container`, the best first.
function captionsIn(container: Element, items: Item[], index: number) {
  let [start, end] = [index, index + 1];
  const has = (item: Item) => container.contains(item.el) || (shadowRoots.size > 0 && holds(container, item.el));
  while (start > 0 && index - start < NEIGHBOURS && has(items[start - 1])) start--;
  while (end < items.length && end - index < NEIGHBOURS && has(items[end])) end++;
  const own = items[index];
  const others = items.slice(start, end).filter((item) => item !== own && !item.ticking && item.name !== own.name && !item.isHinted);
  const groups = new Set([own.el.closest("fieldset"), own.place.dialog, container]);
  const titles = [...groups].filter((el): el is Element => !!el && el !== own.el && container.contains(el)).map(groupTitle);
  // A button says what it does, which is the last thing to know a place by.
  const ranked = others.toSorted((one, other) => Number(one.role === "button") - Number(other.role === "button"));
  const cells = ranked.flatMap((item) => ((item.place.inRow && !item.id) || item.role === "clickable" ? item.name.split(" | ") : item.name));
  return [...new Set([...titles, ...sectionTitles(container, items, index), ...cells].filter(isRecognisable))];
}

function groupTitle(el: Element) {
  const legend = el.localName === "fieldset" && el.querySelector("legend");
  return legend ? textOf(legend) : givenName(el);
}

function textBefore(items: Item[], index: number) {
  const earlier = items.slice(Math.max(0, index - NEIGHBOURS), index).filter((item) => !item.id && !item.ticking && isRecognisable(item.name));
  return [earlier.findLast((item) => item.role === "heading"), earlier.at(-1)].filter((item) => !!item).map((item) => item.name);
}

// The largest ancestor of each twin that holds none of the others.
function ownContainers(twins: Item[]) {
  const counts = new Map();
  for (const { el } of twins) {
    for (let at: Element | null = el; at && counts.get(at) !== 2; at = parentOf(at)) counts.set(at, counts.has(at) ? 2 : 1);
  }
  return twins.map(({ el }) => {
    let container = el;
    while (counts.get(parentOf(container)) === 1) container = parentOf(container)!;
    return container;
  });
}

const onceTwins = new Set();
export const lastContainers = new WeakMap();

export function qualifyTwins(items: Item[]) {
  const groups = new Map();
  items.forEach((item, index) => {
    if (item.rowName) item.within = item.rowName;
    if (!item.id || item.role === "frame" || item.rowName) return;
    const key = `${item.role} ${item.name}`;
    item.index = index;
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  });
  for (const [key, twins] of groups) {
    if (twins.length > 1) {
      onceTwins.add(key);
      qualify(twins, items);
    } else if (onceTwins.has(key)) {
      twins[0].near = surroundings(twins[0], items);
    }
  }
}

function qualify(twins: Item[], items: Item[]) {
  const uses = new Map();
  ownContainers(twins).forEach((container, at) => {
    const twin = twins[at];
    lastContainers.set(twin.el, container);
    twin.near = captionsIn(container, items, twin.index!);
    if (!twin.near.length) twin.near = [...new Set(textBefore(items, twin.index!))];
    for (const text of twin.near) uses.set(text, (uses.get(text) || 0) + 1);
  });
  for (const twin of twins) {
    const unique = twin.near!.filter((text) => uses.get(text) === 1);
    twin.within = unique.find((text) => /\p{L}/u.test(text)) ?? unique[0] ??
      twin.near!.find((text) => uses.get(text) < twins.length);
    twin.near = twins.length > MOST_TWINS_FOLLOWED ? undefined : unique.slice(0, 6);
  }
}

// For a control whose twins have gone: lets an old ref tell whether this is still its row.
function surroundings(item: Item, items: Item[]) {
  const former = lastContainers.get(item.el);
  let found = former && holds(former, item.el) ? captionsIn(former, items, item.index!) : [];
  for (let at = parentOf(item.el); at && !found.length; at = parentOf(at)) found = captionsIn(at, items, item.index!);
  return found;
}
