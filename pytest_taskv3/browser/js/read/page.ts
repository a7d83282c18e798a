// One reading of the page, as Python gets it.

import { clearPointOn } from "../act/aim.ts";
import { press } from "../act/press.ts";
import { boxOf, inViewport } from "../base/dom.ts";
import { documentId } from "../base/ids.ts";
import { now } from "../base/natives.ts";
import { pause } from "../base/tasks.ts";
import { squash } from "../base/text.ts";
import { isShown } from "../base/visibility.ts";
import { type FindingsOptions, findingsOf } from "../layout/findings.ts";
import { adoptDocument } from "../watch/adoption.ts";
import { setSkipsAnimations } from "../watch/animations.ts";
import { pendingEvents } from "../watch/announcements.ts";
import { runClock } from "../watch/clock.ts";
import { drain, settle } from "../watch/quiet.ts";
import { untilFirstTick } from "../watch/ticks.ts";
import { trackFakeTimers } from "../watch/timers.ts";
import { activityOf } from "./activity.ts";
import { hintsOf } from "./controls.ts";
import { type Item, reading } from "./items.ts";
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
  brisk: boolean;
  replaying: boolean;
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

function exported(item: Item, withBoxes: boolean) {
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
    reachable: box && id ? isReachable(item) : undefined,
  };
}

export async function readPage({ ignore, unordered, everything, budget, boxes, holdClock, brisk, replaying, findings }: ReadOptions) {
  const asked = now();
  reading.unorderedCss = unordered.join(",");
  setSkipsAnimations(replaying);
  adoptDocument();
  trackFakeTimers();
  runClock(true);
  if (budget) await (brisk ? drain(budget) : settle(budget));
  const began = now();
  let items = everything ? walkPage([]) : readItems(ignore);
  reading.ignoredCss = ignore.join(",");
  for (let round = 0; budget && !brisk && round < 24 && untilFirstTick(items); round++) {
    await pause(50);
    items = readItems(ignore);
  }
  runClock(!holdClock);
  const seen = [...pendingEvents];
  if (budget) pendingEvents.clear();
  return {
    document: documentId, url: location.href, title: squash(document.title), pending_events: seen,
    missed: press.missed ? [documentId] : [], ready: document.readyState !== "loading",
    activity: !everything ? activityOf(items) : undefined,
    items: items.map((item) => exported(item, boxes)),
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
