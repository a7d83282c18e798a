// What gives an element a look that passes: the pointer, the focus, an animation and a repeating timer.

import { shadowRoots } from "../base/dom.ts";
import { durations } from "../base/durations.ts";
import { listen } from "../base/listeners.ts";
import { runningAnimations } from "../watch/animations.ts";
import { onMutation } from "../watch/mutations.ts";
import { type Series, pulse, timers } from "../watch/series.ts";

const STATES = { H: /(?<!\\):(hover|active)\b/g, F: /(?<!\\):focus(-visible|-within)?\b/g };
const PSEUDO_ELEMENT = /(?<!\\)::[\w-]+(\([^()]*\))?/g;

const changedBy = new WeakMap<Node, Series>();
let pointedAt = new WeakSet<EventTarget>();

/** False for what came to lie under a resting pointer. A script hears of that late, or never. */
export const wasPointedAt = (el: Element) => pointedAt.has(el);

/** The text areas whose `rows` a script has changed, as it does to fit them to a text. */
export const refitted = new WeakSet<Node>();

export function watchPassingLooks() {
  listen("pointermove", (event) => (pointedAt = new WeakSet(event.composedPath())), { capture: true, passive: true });
  onMutation((records) => {
    for (const { attributeName, target } of records) if (attributeName === "rows") refitted.add(target);
    const series = pulse.running;
    if (series?.repeats) for (const { type, target } of records) if (type !== "characterData") changedBy.set(target, series);
  });
}

export const keepsChanging = (el: Element) => changedBy.has(el) && [...timers.values()].includes(changedBy.get(el)!);

export const allRoots = () => [document, ...[...shadowRoots].flatMap((reference) => reference.deref() ?? [])];

/**
 * The elements that a rule styles only because of where the pointer (H) or the focus (F) is.
 * `isWhole` is false where a style sheet of another origin may have more such rules.
 */
export function styledByState() {
  const found = { H: new Set<Element>(), F: new Set<Element>(), isWhole: true };
  const scan = (root: Document | ShadowRoot, owner: CSSStyleSheet | CSSRule, outer: string) => {
    for (const rule of (owner as Partial<CSSStyleSheet>).cssRules ?? []) {
      const { selectorText, styleSheet } = rule as Partial<CSSStyleRule & CSSImportRule>;
      const selector = selectorText?.replaceAll("&", () => `:is(${outer})`) ?? outer;
      for (const state of selectorText ? (["H", "F"] as const) : []) {
        if (selector.search(STATES[state]) < 0) continue;
        const sides = [selector, selector.replace(STATES[state], ":not(*)")];
        const [now, without] = sides.map((css) => new Set(root.querySelectorAll(`:is(${css.replace(PSEUDO_ELEMENT, "")})`)));
        for (const el of [...now, ...without]) if (now.has(el) !== without.has(el)) found[state].add(el);
      }
      if (styleSheet) scanSheet(root, styleSheet);
      else scan(root, rule, selector);
    }
  };
  const scanSheet = (root: Document | ShadowRoot, sheet: CSSStyleSheet) => {
    try {
      scan(root, sheet, ":root");
    } catch {
      found.isWhole = false;
    }
  };
  for (const root of allRoots()) for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) scanSheet(root, sheet);
  return found;
}

/** A rule that is put back would cancel a transition, whose end the page may be waiting for. */
export function finishShortAnimations() {
  for (const animation of runningAnimations()) {
    const { endTime, localTime } = animation.effect.getComputedTiming();
    if (animation.playbackRate && Number(endTime) - Number(localTime) <= durations.short_timer) animation.finish();
  }
}

/**
 * Shows each element as it is unanimated until `resume` is called. With `showsEnd`, one that will keep
 * its last frame has that. The page would hear of such an end if a frame were drawn meanwhile.
 */
export function suspendAnimations(showsEnd: boolean) {
  const animated = new Set<Element>();
  const undo = runningAnimations().map((animation) => {
    const { effect, currentTime } = animation;
    const { target } = effect;
    const { endTime, fill } = effect.getComputedTiming();
    if (!("transitionProperty" in animation && /color|shadow/.test(String(animation.transitionProperty)))) animated.add(target);
    if (showsEnd && typeof endTime === "number" && endTime < Infinity && /both|forwards/.test(fill ?? "")) {
      animation.currentTime = animation.playbackRate < 0 ? 0 : endTime;
      return () => void (animation.currentTime = currentTime);
    }
    (effect as KeyframeEffect).target = null;
    return () => void (effect.target = target);
  });
  return { animated, resume: () => undo.forEach((one) => one()) };
}
