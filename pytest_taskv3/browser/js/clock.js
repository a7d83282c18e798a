// A pinned date. It runs only while a tool is at work, so that a slow model and a fast replay
// see the same time; it does run then, because debouncing code waits for time to pass.

const clock = { pinned: null, since: null, patched: false };
const NativeDate = Date;

function clockTime() {
  if (clock.pinned === null) return NativeDate.now();
  // Creeping while stopped lets a script that spins on the time come to an end.
  if (clock.since === null) return Math.floor((clock.pinned += 0.001));
  return Math.floor(clock.pinned + now() - clock.since);
}

function runClock(running) {
  if (clock.pinned === null) return;
  clock.pinned = clockTime();
  clock.since = running ? now() : null;
}

function pinClock(epochMs) {
  Object.assign(clock, { pinned: epochMs, since: now() });
  if (clock.patched) return;
  clock.patched = true;
  window.Date = new Proxy(NativeDate, {
    construct: (native, args, kind) => Reflect.construct(native, args.length ? args : [clockTime()], kind),
    apply: () => new NativeDate(clockTime()).toString(),
    get: (native, name) => (name === "now" ? clockTime : native[name]),
  });
}
