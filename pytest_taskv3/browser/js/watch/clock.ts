// The page's date, pinned or shifted. A pinned one runs only while a tool is at work, so that a slow
// model and a fast replay see the same time; it does run then, because debouncing code waits for
// time to pass. A shifted one always runs.

import { NativeDate, now } from "../base/natives.ts";

export const clock = { pinned: null as number | null, since: null as number | null, shift: 0, patched: false };

function clockTime() {
  if (clock.pinned === null) return NativeDate.now() + clock.shift;
  // Creeping while stopped lets a script that spins on the time come to an end.
  if (clock.since === null) return Math.floor((clock.pinned += 0.001));
  return Math.floor(clock.pinned + now() - clock.since);
}

export function runClock(running: boolean) {
  if (clock.pinned === null) return;
  clock.pinned = clockTime();
  clock.since = running ? now() : null;
}

export function pinClock(epochMs: number) {
  Object.assign(clock, { pinned: epochMs, since: now() });
  patchDate();
}

export function shiftClock(ms: number | null) {
  clock.shift = ms ?? 0;
  patchDate();
  // Libraries know a date by `value.constructor === Date`, which held when this was recorded.
  NativeDate.prototype.constructor = window.Date;
}

function patchDate() {
  if (clock.patched) return;
  clock.patched = true;
  window.Date = dateThatTells(NativeDate, clockTime);
}

const dateThatTells = (date: DateConstructor, time: () => number) =>
  new Proxy(date, {
    construct: (native, args, kind) => Reflect.construct(native, args.length ? args : [time()], kind),
    apply: () => new date(time()).toString(),
    get: (native, name) => (name === "now" ? time : Reflect.get(native, name)),
  });

/** Runs a callback of the page as if it were `ms` later. */
export function withClockAhead(ms: number, run: () => unknown) {
  const [date, { constructor }, elapsed] = [window.Date, NativeDate.prototype, performance.now];
  const ahead = dateThatTells(date, () => date.now() + ms);
  const elapsedAhead = () => elapsed.call(performance) + ms;
  // A page may have frozen any of these, which `Reflect.set` puts up with.
  Reflect.set(window, "Date", ahead);
  Reflect.set(NativeDate.prototype, "constructor", ahead);
  Reflect.set(performance, "now", elapsedAhead);
  try {
    return run();
  } finally {
    // The callback may have kept either function, or have put its own in place.
    ms = 0;
    if (window.Date === ahead) Reflect.set(window, "Date", date);
    Reflect.set(NativeDate.prototype, "constructor", constructor);
    if (performance.now === elapsedAhead) Reflect.set(performance, "now", elapsed);
  }
}
