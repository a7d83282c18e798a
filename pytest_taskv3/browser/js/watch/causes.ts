// Why the page's script is running: which input or answer set it off, and which timers it has sat
// out since. The cause is handed on through promises, timers, frames, message ports and animations.

import { durations } from "../base/durations.ts";
import { listen } from "../base/listeners.ts";
import { intercept, nativeListen, now } from "../base/natives.ts";
import { isWrite, onBodyRead, onRequest } from "./requests.ts";
import type { Series } from "./series.ts";

/** Something from outside the page's script: an input, an answer, or any other event. */
export interface Origin {
  at: number;
  /** By the page's clock, which a loop that counts a toast's time reads too. */
  time: number;
  isInput: boolean;
  hasSent?: boolean;
  /** For an answer: how many writes have led to it, each of them sent when the last was answered. */
  writes?: number;
}

export interface Cause {
  origin: Origin;
  /** When a timer or an animation last ran out, and when one did that is longer than `short_timer`. */
  waitedAt: number;
  waitedLongAt: number;
  /** When the server had last answered by then, whatever it answered to. */
  answeredAt?: number;
  /** The timer of the last long wait, or else of the last wait. */
  series?: Series;
  /** How many timers and frames have followed one another, and when they became a loop. */
  laps: number;
  loopedAt: number;
  /** That loop has stopped by itself after a long time. */
  hasRunOut?: boolean;
}

const INPUTS = "pointerdown mousedown pointerup mouseup click dblclick keydown keyup input change submit drop".split(" ");
// More than any library puts between a callback and its effect.
const PROMISE_STEPS = 30;
const LAPS_OF_A_LOOP = 5;

const handedOn = new WeakMap<Event | EventTarget, Cause>();
const writesUpTo = new WeakMap<object, number>();
const waitListeners: ((cause: Cause, delay: number, animated?: Element) => void)[] = [];
let carried: Cause | null = null;
let posted: Cause | undefined;
let input: Event | null = null;
let moments = 0;
let answeredAt = 0;

/** Every "when" here is a place in the order of events, which the machine's speed does not change. */
export const moment = () => ++moments;

// Promise callbacks all run before the next task, so nothing unrelated can get the cause.
async function carry(cause: Cause) {
  carried = cause;
  for (let step = 0; step < PROMISE_STEPS; step++) await null;
  if (carried === cause) carried = null;
}

export function causeNow(): Cause {
  if (carried) return carried;
  // A listener in a shadow root sees no `window.event`, and an input may raise other events.
  const event = input?.eventPhase ? input : window.event;
  // A framework puts its rendering off by posting itself a message, and then draws the answers that came meanwhile too.
  const known = event && (handedOn.get(event) ?? (event.target instanceof MessagePort ? posted && Object.assign(posted, { answeredAt }) : handedOn.get(event.target!)));
  const writes = writesUpTo.get(event?.target as object);
  const cause = known ?? { origin: { at: moment(), time: now(), isInput: event === input, writes }, waitedAt: 0, waitedLongAt: 0, laps: 0, loopedAt: 0 };
  if (event) handedOn.set(event, cause);
  carry(cause);
  return cause;
}

/** The listener is called when a timer, a frame or an animation is due, before the page hears of that. */
export function onWaited(listener: (typeof waitListeners)[number]) {
  waitListeners.push(listener);
}

/** What runs now does so for `cause`, after a wait of `delay`. No delay only puts work off. */
export function resume(cause: Cause, delay: number, by: { series?: Series; animated?: Element; event?: Event }) {
  const [next, at] = [{ ...cause, laps: cause.laps + 1 }, moment()];
  if (next.laps === LAPS_OF_A_LOOP) next.loopedAt = at;
  if (delay > durations.shortest_pause) {
    if (delay > durations.short_timer) next.waitedLongAt = at;
    if (next.waitedLongAt === at || !next.waitedLongAt) next.series = by.series;
    next.waitedAt = at;
    next.answeredAt = answeredAt;
  }
  for (const listener of waitListeners) listener(next, delay, by.animated);
  if (by.event) handedOn.set(by.event, next);
  carry(next);
  return next;
}

export const hasLoopedLong = ({ loopedAt, origin }: Cause) => loopedAt > 0 && now() - origin.time > durations.short_timer;

/** How many writes the running script has waited for. After a pause it may be a poll's next round. */
export function writesAwaited() {
  const { origin, waitedAt } = causeNow();
  return waitedAt ? 0 : origin.writes ?? 0;
}

function noteAnswer() {
  answeredAt = moment();
}

function followWrites(writes: number, response?: unknown) {
  if (response instanceof Response) writesUpTo.set(response, writes);
  if (writes) causeNow().origin.writes = writes;
}

export function watchCauses() {
  for (const type of INPUTS) listen(type, (event) => input?.eventPhase || (input = event), { capture: true, passive: true });
  onRequest((sending) => {
    causeNow().origin.hasSent = true;
    const [{ xhr }, writes] = [sending, writesAwaited() + Number(isWrite(sending))];
    if (xhr) Reflect.apply(nativeListen, xhr, ["loadend", noteAnswer]);
    if (xhr) writesUpTo.set(xhr, writes);
    return (response) => (noteAnswer(), followWrites(writes, response));
  });
  onBodyRead((response) => () => followWrites(writesUpTo.get(response) ?? 0));
  intercept(WebSocket.prototype, "send", (native, socket, args) => {
    Reflect.apply(nativeListen, socket, ["message", noteAnswer]);
    return Reflect.apply(native, socket, args);
  });
  intercept(MessagePort.prototype, "postMessage", (native, self, args) => {
    posted = causeNow();
    return Reflect.apply(native, self, args);
  });
  intercept(Element.prototype, "animate", (native, animated, args) => {
    const [animation, cause]: [Animation, Cause] = [Reflect.apply(native, animated, args), causeNow()];
    const delay = Number(animation.effect?.getComputedTiming().endTime);
    animation.finished.then(() => handedOn.set(animation, resume(cause, delay, { animated })), () => {});
    return animation;
  });
}
