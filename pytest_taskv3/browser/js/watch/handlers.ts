// Which events the page listens for, and where.

import { hostOf, shadowRoots } from "../base/dom.ts";
import { intercept } from "../base/natives.ts";

/** Each type of event, with the property that holds an inline handler for it. */
type Events = [string, string][];

const events = (types: string): Events => types.split(" ").map((type) => [type, "on" + type]);
export const POINTER_EVENTS = events("click dblclick mousedown mouseup pointerdown pointerup");
export const HOVER_EVENTS = events("mouseenter mouseover");
export const DROP_EVENTS = events("drop");
const KEY_EVENTS = events("keydown keypress keyup beforeinput textInput");
// A framework's root listens for everything, on behalf of its descendants.
const MOST_EVENTS_OF_A_CONTROL = 14;

const listeners = new WeakMap<EventTarget, Set<string>>();
const knowsAllListeners = !document.documentElement;

// Whether the page could tell a key in this field from inserted text.
export function mayHearKeys(el: Element) {
  if (!knowsAllListeners || [...shadowRoots].some((root) => root.deref()?.mode === "closed")) return true;
  const path: EventTarget[] = [window];
  for (let at: Node | null | undefined = el; at; at = at.assignedSlot || at.parentNode || (at.nodeType === 11 ? hostOf(at) : null)) path.push(at);
  return path.some((at) => KEY_EVENTS.some(([type, property]) => listeners.get(at)?.has(type) || Reflect.get(at, property)));
}

export function listensFor(el: Element, types: Events) {
  const heard = listeners.get(el);
  if (heard && heard.size > MOST_EVENTS_OF_A_CONTROL) return false;
  for (const [type, property] of types) if (heard?.has(type) || Reflect.get(el, property)) return true;
  return false;
}

export function watchHandlers() {
  intercept(EventTarget.prototype, "addEventListener", (native, self, args) => {
    const target = self ?? window;
    if (typeof target === "object") listeners.set(target, (listeners.get(target) || new Set()).add(args[0]));
    return Reflect.apply(native, self, args);
  });
}
