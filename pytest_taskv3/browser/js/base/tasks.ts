// Giving way to the page's own tasks and frames.

import { durations } from "./durations.ts";
import { nativeFrame, nativeTimeout, now, postTask } from "./natives.ts";

// Where scripts are off, as in a sandboxed frame, no callback is ever called.
let runsScripts = false;

export function probeScripts() {
  const probe = new EventTarget();
  probe.addEventListener("probe", () => (runsScripts = true));
  probe.dispatchEvent(new Event("probe"));
}

export function pause(delay: number) {
  if (!runsScripts) return Promise.resolve();
  return postTask ? postTask(() => {}, { delay }) : new Promise((done) => nativeTimeout(done, delay));
}

const MOST_ROUNDS_IN_NO_TIME = 8;

/** The script's one wait loop. It also ends where a test has stopped the page's clock. */
export async function pauseWhile(limit: number, goesOn: () => unknown, step = durations.shortest_pause) {
  const start = now();
  for (let round = 0; (await goesOn()) && now() - start < limit; round++) {
    if (round * step > limit || (round > MOST_ROUNDS_IN_NO_TIME && now() === start)) return;
    await pause(step);
  }
}

export const nextFrame = () => Promise.race([new Promise(nativeFrame), pause(durations.paint)]);

// Resolves after the tasks already queued, a framework's scheduled render among them.
export function queueDrained() {
  if (!postTask) return pause(0).then(() => pause(0));
  return Promise.race([postTask(() => {}, { priority: "background" }), pause(durations.paint)]);
}
