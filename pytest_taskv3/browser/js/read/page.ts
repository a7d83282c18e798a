// One reading of the page, as Python gets it.

import { clearPointOn } from "../act/aim.ts";
import { press } from "../act/press.ts";
import { boxOf, inViewport } from "../base/dom.ts";
import { type Durations, durations } from "../base/durations.ts";
import { documentId } from "../base/ids.ts";
import { now } from "../base/natives.ts";
import { pauseWhile } from "../base/tasks.ts";
import { squash } from "../base/text.ts";
import { isShown } from "../base/visibility.ts";
import { type FindingsOptions, findingsOf } from "../layout/findings.ts";
import { focusedItem } from "../senses/focus.ts";
import { takeLoads } from "../senses/loads.ts";
import { placeOf } from "../senses/place.ts";
import { storageOf } from "../senses/storage.ts";
import { adoptDocument } from "../watch/adoption.ts";
import { setSkipsAnimations } from "../watch/animations.ts";
import { pendingEvents } from "../watch/announcements.ts";
import { runClock } from "../watch/clock.ts";
import { drain, pendingWork, settle } from "../watch/pending.ts";
import { polls } from "../watch/polls.ts";
import { firedLate } from "../watch/series.ts";
import { untilFirstTick } from "../watch/ticks.ts";
import { trackFakeTimers } from "../watch/timers.ts";
import { hintsOf } from "./controls.ts";
import { type Item, reading } from "./items.ts";
import { countsDown, noteShown, takeGone, waitingToasts } from "./messages.ts";
import { standInFor } from "./standins.ts";
import { readItems, walkPage } from "./walk.ts";

interface ReadOptions {
  ignore: string[];
  unordered: string[];
  /** Ignored regions and repeated labels are read too, as a picture shows them. */
  everything: boolean;
  budget: number;
  boxes: boolean;
  holdClock: boolean;
  skipsTimers: boolean;
  replaying: boolean;
  toasts: boolean;
  durations: Durations;
  findings: FindingsOptions | null;
}

function boxOfItem(item: Item) {
  let box = boxOf(item.state && !isShown(item.el) ? standInFor(item.el) || item.el : item.el);
  if (item.first && item.last) {
    const range = new Range();
    range.setStartBefore(item.first);
    range.setEndAfter(item.last);
    if (!range.collapsed) box = range.getBoundingClientRect();
  }
  return inViewport(box) ? [box.x, box.y, box.width, box.height] : undefined;
}

function isReachable({ el }: Item) {
  return [el, standInFor(el)].some((surface) => surface && clearPointOn(surface, el));
}

function exported(item: Item, withBoxes: boolean, focus?: Item, distances?: Map<Item, number>) {
  const { role, name, id, state, within, near } = item;
  const box = withBoxes ? boxOfItem(item) : undefined;
  return {
    role, name, id, state, within, near, box,
    ticking: item.ticking,
    scrolls: item.scrolls || undefined,
    unmet: item.unmet || undefined,
    in_dialog: item.place.dialog ? true : undefined,
    hints: id ? hintsOf(item.el) : undefined,
    unordered: item.place.unordered,
    focused: item === focus || undefined,
    has_name: item.hasName,
    from_middle: distances?.get(item),
    reachable: box && id ? isReachable(item) : undefined,
  };
}

/** What has happened since the last reading, of which Python is told once. */
function takeHappened(items: Item[]) {
  noteShown(items);
  return { polls: polls.splice(0), fired: firedLate.splice(0), gone: takeGone(), loaded: takeLoads() };
}

export async function readPage(options: ReadOptions) {
  const { ignore, unordered, everything, budget, boxes, holdClock, skipsTimers, replaying, findings } = options;
  const asked = now();
  Object.assign(durations, options.durations);
  reading.unorderedCss = unordered.join(",");
  setSkipsAnimations(replaying);
  adoptDocument();
  trackFakeTimers();
  runClock(true);
  if (budget) await (skipsTimers ? drain(budget) : settle(budget));
  const began = now();
  let items = everything ? walkPage([]) : readItems(ignore);
  reading.ignoredCss = ignore.join(",");
  if (budget && !skipsTimers && untilFirstTick(items)) {
    await pauseWhile(durations.slowest_clock + durations.paint, () => untilFirstTick((items = readItems(ignore))), durations.fastest_clock / 2);
  }
  runClock(!holdClock);
  const seen = [...pendingEvents];
  if (budget) pendingEvents.clear();
  const [focus, place] = [focusedItem(items), window === top ? placeOf(items) : undefined];
  return {
    document: documentId, url: location.href, title: squash(document.title), pending_events: seen,
    missed: press.missed ? [documentId] : [], ready: document.readyState !== "loading",
    ...(!everything && { happened: takeHappened(items), pending: { ...pendingWork(), ...(countsDown() && { moving: true }) } }),
    toasts: options.toasts ? waitingToasts() : [],
    items: items.map((item) => exported(item, boxes, focus, place?.distances)),
    senses: place && { scrolls: place.scrolls, storage: storageOf() },
    findings: findings && window === top ? findingsIfAny(findings) : undefined,
    waited: (began - asked) / 1000, cost: (now() - began) / 1000,
  };
}

// If they cannot be had, the page is still read. Python then asks for them alone, and sees why.
function findingsIfAny(options: FindingsOptions) {
  try {
    return findingsOf(options);
  } catch {}
}
