// What a checkpoint must know besides the elements: the texts that came and went, and what slow
// timers did.

import { closest, styleOf } from "../base/dom.ts";
import { durations } from "../base/durations.ts";
import { now } from "../base/natives.ts";
import { pause } from "../base/tasks.ts";
import { adoptDocument } from "../watch/adoption.ts";
import { matters, runningAnimations } from "../watch/animations.ts";
import { onMutation } from "../watch/mutations.ts";
import { type Sending, onRequest } from "../watch/requests.ts";
import { type LongTimer, pulse } from "../watch/series.ts";
import { firedLate, trackFakeTimers } from "../watch/timers.ts";
import { type Item, reading } from "./items.ts";
import { textOf } from "./names.ts";
import { readItems } from "./walk.ts";

interface Watching {
  ignore: string[];
}

/** A line that is on show, as often as `count`, and since when. */
interface Shown extends Pick<Item, "role" | "name" | "el" | "id"> {
  count: number;
  since: number;
  hasWords?: boolean;
}

/** Lines that went away together. */
interface Vanished {
  at: number;
  since: number;
  byItself: boolean;
  timed: boolean;
  lines: [role: string, name: string][];
}

const LONGEST_MESSAGE = 500;
const MOST_VANISHED = 300;
const LIVE_REGION = "[role=alert], [role=status], [aria-live], output";
const STAYS_OPEN = "dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox]";

const sampler = { options: null as Watching | null, due: false, cost: 0 };
const timeline = { shown: new Map<string, Shown>(), vanished: [] as Vanished[] };
const polls: [method: string, url: string, body: string | null][] = [];

// Timers of one page fire in order however slow the machine, so this one sees what a later one removes.
function sampleSoon() {
  if (!sampler.options || sampler.due) return;
  sampler.due = true;
  pause(Math.max(durations.message_sample, 4 * sampler.cost)).then(() => {
    sampler.due = false;
    if (!sampler.options || !document.body) return;
    const [start, before] = [now(), reading.items];
    try {
      noteShown(readItems(sampler.options.ignore));
    } finally {
      reading.items = before;
    }
    sampler.cost = now() - start;
    // A fade shows or hides its text with no further mutation.
    if (runningAnimations().some(matters)) sampleSoon();
  });
}

export function watchMessages(options: Watching | null) {
  sampler.options = window.top === window ? options : null;
  adoptDocument();
  trackFakeTimers();
  sampleSoon();
}

// `textContent` is quick, but leaves out what a shadow root shows.
const showsWords = (el: Element) => /\S/.test(el.textContent) || textOf(el) !== "";

function noteShown(items: Item[]) {
  const [at, shown] = [now(), new Map<string, Shown>()];
  for (const { role, name, el, id, ticking } of items) {
    if (ticking || name.length > LONGEST_MESSAGE) continue;
    const key = `${role} ${name}`;
    if (shown.has(key)) shown.get(key)!.count++;
    else shown.set(key, { role, name, el, id, count: 1, since: at });
  }
  let replaced = false;
  for (const [key, line] of shown) {
    const old = timeline.shown.get(key);
    line.hasWords = old?.hasWords ?? (!line.id || showsWords(line.el));
    if (old && old.count >= line.count) line.since = old.since;
    else replaced = true;
  }
  const gone = [];
  for (const [key, old] of timeline.shown) if (old.count > (shown.get(key)?.count ?? 0)) gone.push(old);
  timeline.shown = shown;
  if (!gone.length) return;
  const since = gone.reduce((latest, line) => Math.max(latest, line.since), 0);
  const isOwn = (timer: LongTimer) => Math.abs(timer.born - since) < durations.message_timer_lag && at - timer.firedAt < durations.message_timer_lag;
  // What a click took away was not going by itself.
  const isUnprompted = !replaced && at - since >= durations.shortest_message && pulse.inputAt < since;
  // A control that shows no words, such as a panel that is still empty, tells a person nothing.
  const byItself = isUnprompted && gone.some((line) => line.hasWords);
  timeline.vanished.push({
    at, since, byItself, timed: byItself && pulse.longTimers.some(isOwn),
    lines: gone.slice(0, MOST_VANISHED).map(({ role, name }) => [role, name]),
  });
  if (timeline.vanished.length > MOST_VANISHED) timeline.vanished.shift();
}

function isToastLike(el: Element) {
  if (closest(el, (at) => at.matches(STAYS_OPEN))) return false;
  return Boolean(closest(el, (at) => at.matches(LIVE_REGION) || styleOf(at).position === "fixed"));
}

// Whether a pending timer may be the one that takes `target` away, and not that of a toast beside it.
export function mayGoAway(target: Element, isNew: boolean) {
  if (!isNew) return Boolean(closest(target, (at) => at.matches("[role=alert], [role=status]")));
  if (isToastLike(target)) return true;
  const fresh = [...timeline.shown.values()].filter((line) => line.since >= pulse.inputAt);
  return !fresh.slice(0, 200).some((line) => line.el?.isConnected && isToastLike(line.el));
}

// A request that a slow timer sends falls between other actions on every run.
function notePoll({ method, url, body }: Sending) {
  if (!pulse.inSlowTimer) return;
  const address = URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI).href : "";
  polls.push([method, address, typeof body === "string" ? body : null]);
}

/** What has happened since the last reading, of which Python is told once. */
export function takeHappened(items: Item[]) {
  noteShown(items);
  const at = now();
  return {
    polls: polls.splice(0), fired: firedLate.splice(0),
    vanished: timeline.vanished.splice(0).map(({ at: end, since, byItself, timed, lines }) => (
      { ago: (at - end) / 1000, lasted: (end - since) / 1000, by_itself: byItself, timed, lines })),
  };
}

export function watchActivity() {
  onRequest(notePoll);
  onMutation(sampleSoon);
}
