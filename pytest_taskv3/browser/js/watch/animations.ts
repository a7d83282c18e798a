// Animations that change what is read or clicked.

import { NAMED_PICTURE, boxOf, closest, shadowRoots } from "../base/dom.ts";
import { durations } from "../base/durations.ts";
import { observation } from "../base/format.ts";
import { pauseWhile } from "../base/tasks.ts";

type Running = Animation & { effect: KeyframeEffect & { target: Element } };

const MOVES_OR_REVEALS = /opacity|visibility|display|transform|translate|scale|height|width|top|left|right|bottom|margin|grid|clip/i;

export function runningAnimations() {
  const animations = document.getAnimations();
  for (const reference of shadowRoots) {
    const root = reference.deref();
    if (!root) shadowRoots.delete(reference);
    else animations.push(...root.getAnimations());
  }
  return animations.filter((animation) => animation.playState === "running" && (animation as Running).effect?.target) as Running[];
}

// A cassette of an earlier format may hold a click that was refused during a view transition.
const waitsForTransitions = () => observation.format >= 3;

// Ripples, floating labels and hover colours change nothing that is read or clicked.
export function matters({ effect }: Running) {
  const { endTime, localTime } = effect.getComputedTiming();
  const el = effect.target;
  if (effect.pseudoElement?.startsWith("::view-transition")) return waitsForTransitions() && Number.isFinite(endTime);
  if (!(Number(endTime) - Number(localTime) <= durations.short_timer) || effect.pseudoElement) return false;
  const properties = effect.getKeyframes().flatMap(Object.keys).filter((name) => !/^(border|outline)/.test(name));
  if (!properties.some((name) => MOVES_OR_REVEALS.test(name))) return false;
  if (properties.includes("opacity") || properties.includes("visibility")) {
    if (el.textContent.trim() || el.matches("button, a")) return true;
    // A named picture is a line too, which is there until it has faded out.
    if (observation.format >= 3 && (el.matches(NAMED_PICTURE) || el.querySelector(NAMED_PICTURE))) return true;
  }
  if (el.closest("button, a, label, legend")) return false;
  return Boolean(el.textContent.trim() || el.querySelector("input, button, slot, iframe")) || boxOf(el).width >= innerWidth;
}

// On replay nobody is watching, so a slide or a fade is taken straight to its end.
let skipsAnimations = false;

export function setSkipsAnimations(skips: boolean) {
  skipsAnimations = skips;
}

export function skipAnimations() {
  const running = skipsAnimations ? runningAnimations().filter(matters) : [];
  for (const animation of running) if (animation.playbackRate) animation.finish();
  return running.length > 0;
}

/** A view transition shows pictures in place of the page, and takes every click until it ends. */
export async function viewTransitionEnded(el: Element) {
  // `:is` forgives a selector that the browser does not know.
  const isUnderWay = () => closest(el, (at) => at.matches(":is(:active-view-transition)"));
  await pauseWhile(durations.request, () => {
    if (!waitsForTransitions() || !isUnderWay()) return false;
    skipAnimations();
    return true;
  });
}
