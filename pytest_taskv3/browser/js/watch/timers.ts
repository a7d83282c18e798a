// Tracking the page's timers, and firing them early on replay.

import { durations } from "../base/durations.ts";
import { listen } from "../base/listeners.ts";
import { type Callback, intercept, nativeTimeout, now, postTask } from "../base/natives.ts";
import { pause } from "../base/tasks.ts";
import { causeNow, hasLoopedLong, resume } from "./causes.ts";
import { withClockAhead } from "./clock.ts";
import { onMutation, takeMutations } from "./mutations.ts";
import { noteFiring } from "./sendings.ts";
import { type Series, firedLate, pulse, timers } from "./series.ts";

const sourceOf: (callback: Callback) => string = Function.prototype.call.bind(Function.prototype.toString);
const dueTimers = new Map<string, { at: number; series: Series; fire(after?: number): void }>();
const lastFired = new Map<string, Series>();

function seriesFor(callback: Callback, delay: number, isInterval: boolean): Series {
  const source = sourceOf(callback);
  const earlier = pulse.running?.source === source ? pulse.running : lastFired.get(delay + source);
  // A library draws all its animations with one callback. After a pause, this is a new one.
  const isNewMotion = earlier !== pulse.running && delay <= 2 * durations.animation_frame && now() - (earlier?.firedAt ?? 0) > durations.short_timer;
  if (!isInterval && !isNewMotion && earlier?.inputs === pulse.inputs) {
    return Object.assign(earlier, { repeats: true, delay });
  }
  const endless = isInterval || source.includes(`setTimeout(${callback.name},`);
  const followsInput = pulse.inputs > 0;
  return { source, delay, isInterval, endless, followsInput, repeats: endless, born: now(), setAt: now(), runs: 0, idleRuns: 0, pending: 0 };
}

function forget(key: string) {
  const series = timers.get(key);
  dueTimers.delete(key);
  if (series && timers.delete(key)) series.pending--;
}

function runInSeries(series: Series, run: () => unknown) {
  takeMutations();
  Object.assign(series, { inputs: pulse.inputs, firedAt: now() });
  series.runs++;
  series.idleRuns++;
  if (lastFired.size > 500) lastFired.clear();
  lastFired.set(series.delay + series.source, series);
  pulse.running = series;
  noteFiring(series.delay);
  if (series.repeats) pulse.latest = series;
  if (isSlow(series) && !series.repeats) firedLate.push(Math.round(series.delay));
  if (isSlow(series) || series.slowSince === pulse.inputs) beginSlowTask();
  try {
    // A debounce that reads the clock must find that its time has come, also if it sets itself once more.
    return series.ahead && series.runs <= 2 ? withClockAhead(series.ahead, run) : run();
  } finally {
    takeMutations();
    pulse.running = null;
  }
}

const isSlow = (series: Series) => series.delay > (series.repeats ? durations.longest_interval : durations.longest_timer);

// It lasts to the end of this task, so that it covers what follows an `await`.
function beginSlowTask() {
  pulse.inSlowTimer = true;
  postTask?.(() => (pulse.inSlowTimer = false), { priority: "user-blocking" });
}

function trackTimers(schedule: string, cancel: "clearTimeout" | "clearInterval" | "cancelAnimationFrame", kind: string, isInterval: boolean) {
  const nativeCancel = window[cancel].bind(window);
  intercept(window, schedule, (native, self, [callback, ...rest]) => {
    if (typeof callback !== "function") return Reflect.apply(native, self, [callback, ...rest]);
    const series = seriesFor(callback, kind.endsWith("frame") ? durations.animation_frame : Number(rest[0]) || 0, isInterval);
    const delay = kind.endsWith("frame") ? 0 : series.delay;
    let cause = causeNow();
    function tracked(this: unknown, ...args: unknown[]) {
      const { pending } = series;
      if (!isInterval) forget(kind + id);
      return runInSeries(series, () => {
        cause = resume(cause, delay, { series });
        const result = Reflect.apply(callback, this, args);
        cause.hasRunOut ||= series.repeats && series.pending < pending && hasLoopedLong(cause);
        return result;
      });
    }
    const id: number = Reflect.apply(native, self, [tracked, ...rest]);
    timers.set(kind + id, series);
    // A poll may send through a debounce, which is then as slow as the poll.
    Object.assign(series, { setAt: now(), originAt: cause.origin.at, isFake: kind.startsWith("fake"), slowSince: pulse.inSlowTimer ? pulse.inputs : null });
    series.pending++;
    if (schedule === "setTimeout") {
      let current = id;
      dueTimers.set(kind + id, {
        at: now() + series.delay, series,
        fire(after = 0) {
          nativeCancel(current);
          // In a task of its own, unless the page has cancelled it by then.
          current = nativeTimeout(() => timers.has(kind + id) && tracked.apply(window, rest.slice(1)), after);
        },
      });
    }
    return id;
  });
  intercept(window, cancel, (native, self, args) => {
    forget(kind + args[0]);
    return Reflect.apply(native, self, args);
  });
}

// A recording lets the page's timers run out before each action. Replay gets there at once.
export async function fireTimers(delays: number[]) {
  const mayFire = ({ repeats, runs, delay }: Series) => !repeats || (!runs && delay > durations.debounce);
  const due = [...dueTimers].filter(([, { series }]) => mayFire(series) && delays.includes(Math.round(series.delay)));
  for (const [key, { at, fire, series }] of due.sort(([, a], [, b]) => a.at - b.at)) {
    dueTimers.delete(key);
    if (series.delay <= durations.debounce) series.ahead = Math.max(0, Math.ceil(at - now()));
    fire();
    // Another of the same length may not have run out in the recording.
    if (isSlow(series)) break;
  }
  await Promise.race([new Promise((done) => nativeTimeout(done)), pause(durations.paint)]);
}

/** Gives the pending timers of these delays their whole time anew. Those of a test's own clock stay as they are. */
export function restartTimers(delays: number[]) {
  for (const { series, fire } of dueTimers.values()) {
    if (!series.repeats && !series.isFake && delays.includes(Math.round(series.delay))) fire(series.delay);
  }
}

let trackedTimeout: unknown = null;

function trackAllTimers(prefix: string) {
  trackTimers("setTimeout", "clearTimeout", `${prefix}timer`, false);
  trackTimers("setInterval", "clearInterval", `${prefix}timer`, true);
  trackTimers("requestAnimationFrame", "cancelAnimationFrame", `${prefix}frame`, false);
  trackedTimeout = window.setTimeout;
}

// Playwright's clock puts timers of its own in place of those that are tracked.
let tracksFakeTimers = "__pwClock" in window;

export function trackFakeTimers() {
  if (tracksFakeTimers || !("__pwClock" in window) || window.setTimeout === trackedTimeout) return;
  tracksFakeTimers = true;
  trackAllTimers("fake ");
}

export function watchTimers() {
  for (const type of ["pointerdown", "pointermove", "keydown", "input", "change", "wheel", "dragenter", "dragover", "drop"]) {
    listen(type, () => Object.assign(pulse, { inputs: pulse.inputs + 1, inSlowTimer: false }), { capture: true, passive: true });
  }

  trackAllTimers("");
  // The parser tells of the first elements before it runs the page's first script.
  onMutation(trackFakeTimers);
}
