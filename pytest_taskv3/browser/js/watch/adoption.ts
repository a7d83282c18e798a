// Keeping watch when the window gets another document.

import { addListener, ownListeners, removeListener } from "../base/listeners.ts";
import { probeScripts } from "../base/tasks.ts";
import { watch } from "./mutations.ts";

// A popup keeps the window of its first, blank document, and this script with it. No callback
// was called there, and the browser tells the listeners from that time of no later event.
let knownDocument = document;

// Called before each reading. `document.open`, which Playwright's `set_content` uses, keeps the
// document and drops the window's listeners, so those are added again in either case.
export function adoptDocument() {
  if (document !== knownDocument) {
    knownDocument = document;
    probeScripts();
    watch(document);
    for (const listener of ownListeners) removeListener(...listener);
  }
  for (const listener of ownListeners) addListener(...listener);
}
