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
  window.Date = new Proxy(NativeDate, {
    construct: (native, args, kind) => Reflect.construct(native, args.length ? args : [clockTime()], kind),
    apply: () => new NativeDate(clockTime()).toString(),
    get: (native, name) => (name === "now" ? clockTime : Reflect.get(native, name)),
  });
}
