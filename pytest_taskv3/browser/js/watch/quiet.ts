// Waiting until the page has nothing more to do. Requests are watched from outside.

import { now } from "../base/natives.ts";
import { nextFrame, pause, queueDrained } from "../base/tasks.ts";
import { matters, runningAnimations, skipAnimations } from "./animations.ts";
import { changes } from "./mutations.ts";
import { isAwaited, timers } from "./series.ts";
import { LONGEST_BODY_READ_MS, bodyReads } from "./work.ts";

const RESTLESS_DOM_MS = 500;
const MOST_SKIPS = 4;

let wasAnimating = false;

function hasWorkUnderWay() {
  // Its end is announced with the next frame.
  if (skipAnimations()) return (changes.unpainted = true);
  if (document.readyState === "loading") return true;
  for (const series of timers.values()) if (isAwaited(series)) return true;
  for (const read of bodyReads) if (now() - read.since < LONGEST_BODY_READ_MS) return true;
  // An animation's end is announced with the frame that follows it.
  const animated = wasAnimating;
  wasAnimating = runningAnimations().some(matters);
  if (animated && !wasAnimating) changes.unpainted = true;
  return animated || wasAnimating;
}

export async function settle(budget: number) {
  const start = now();
  let stillSince = start;
  for (let round = 0; now() - start < budget; round++) {
    // A test has stopped the page's clock, so no timer will fire.
    if (round > 8 && now() === start) return true;
    const seen = changes.count;
    if (changes.unpainted) {
      // A frame that is out of view is never painted.
      changes.unpainted = false;
      await nextFrame();
    }
    await queueDrained();
    if (hasWorkUnderWay()) {
      await pause(4);
      stillSince = now();
    } else if (changes.count === seen || now() - stillSince > RESTLESS_DOM_MS) {
      return true;
    }
  }
  return false;
}

// Replay knows what it is waiting for, so it only lets the work that is queued already be done.
export async function drain(budget: number) {
  const start = now();
  for (let round = 0; document.readyState === "loading" && now() - start < budget && round < budget / 4; round++) await pause(4);
  await queueDrained();
  for (let round = 0; round < MOST_SKIPS && skipAnimations(); round++) {
    await nextFrame();
    await queueDrained();
  }
}

export const isBusy = () => timers.size > 0 || bodyReads.size > 0 || runningAnimations().length > 0;
