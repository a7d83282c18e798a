// Giving way to the page's own tasks and frames.

import { nativeFrame, nativeTimeout, postTask } from "./natives.ts";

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

export const nextFrame = () => Promise.race([new Promise(nativeFrame), pause(100)]);

// Resolves after the tasks already queued, a framework's scheduled render among them.
export function queueDrained() {
  if (!postTask) return pause(0).then(() => pause(0));
  return Promise.race([postTask(() => {}, { priority: "background" }), pause(100)]);
}
