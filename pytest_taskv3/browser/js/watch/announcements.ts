// Navigations, new tabs and downloads that the page has begun, of which the browser tells Python only later.

import { attribute } from "../base/dom.ts";
import { listen } from "../base/listeners.ts";
import { intercept } from "../base/natives.ts";
import { pause } from "../base/tasks.ts";

// What the page has set in motion that the browser will announce only a little later.
export const pendingEvents = new Set();

function noteTarget(event, target) {
  const name = target || document.querySelector("base[target]")?.target;
  if (!name || /^_(self|top|parent)$/.test(name) || event.defaultPrevented) return;
  if (!document.getElementsByName(name).length) pendingEvents.add(name === "_blank" ? "tab" : "navigation");
}

function afterHandlers(type, note) {
  listen(type, (event) => {
    const path = event.composedPath();
    pause(0).then(() => note(event, path));
  }, true);
}

const openedWindows = new WeakSet();

export function watchAnnouncements() {
  afterHandlers("click", (event, path) => {
    const link = path.find((el) => el.localName === "a" && /^(https?|blob|data):/.test(el.href));
    if (!link || event.defaultPrevented) return;
    if (link.hasAttribute("download")) pendingEvents.add("download");
    else noteTarget(event, link.target);
  });
  afterHandlers("submit", (event) =>
    noteTarget(event, event.submitter?.formTarget || attribute(event.target, "target")),
  );
  listen("beforeunload", () => pendingEvents.add("navigation"));
  window.navigation?.addEventListener("navigate", (event) => {
    if (typeof event.downloadRequest === "string") pendingEvents.add("download");
  });

  intercept(window, "open", (native, self, args) => {
    const opened = Reflect.apply(native, self, args);
    const isNew = opened ? opened.top === opened && opened !== top && !openedWindows.has(opened) : true;
    if (opened) openedWindows.add(opened);
    pendingEvents.add(isNew ? "tab" : "navigation");
    return opened;
  });
  intercept(window, "close", (native, self, args) => {
    pendingEvents.add("close");
    return Reflect.apply(native, self, args);
  });

  // With one of these keys held, the browser opens a link in a new tab.
  afterHandlers("click", (event, path) => {
    const opensTab = event.shiftKey || (/Mac/.test(navigator.platform) ? event.metaKey : event.ctrlKey);
    if (opensTab && !event.defaultPrevented && path.some((el) => el.localName === "a" && /^https?:/.test(el.href))) pendingEvents.add("tab");
  });

  // A form is sent from a later task, so `beforeunload` alone may tell of it too late.
  afterHandlers("submit", ({ defaultPrevented, target: form, submitter }) => {
    const method = (submitter && attribute(submitter, "formmethod")) || attribute(form, "method");
    if (!defaultPrevented && method?.toLowerCase() !== "dialog") pendingEvents.add("navigation");
  });
}
