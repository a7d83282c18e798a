// Navigations, new tabs and downloads that the page has begun, of which the browser tells Python only later.

import { attribute, hasTag } from "../base/dom.ts";
import { listen } from "../base/listeners.ts";
import { intercept } from "../base/natives.ts";
import { pause } from "../base/tasks.ts";

// What the page has set in motion that the browser will announce only a little later.
export const pendingEvents = new Set<"navigation" | "tab" | "download" | "close">();

function noteTarget(event: Event, target: string | null) {
  const name = target || document.querySelector<HTMLBaseElement>("base[target]")?.target;
  if (!name || /^_(self|top|parent)$/.test(name) || event.defaultPrevented) return;
  if (!document.getElementsByName(name).length) pendingEvents.add(name === "_blank" ? "tab" : "navigation");
}

function afterHandlers<Type extends "click" | "submit">(type: Type, note: (event: WindowEventMap[Type], links: HTMLAnchorElement[]) => void) {
  listen<WindowEventMap[Type]>(type, (event) => {
    const links = event.composedPath().filter((el) => hasTag(el, "a"));
    pause(0).then(() => note(event, links));
  }, true);
}

const openedWindows = new WeakSet();

export function watchAnnouncements() {
  afterHandlers("click", (event, links) => {
    const link = links.find((el) => /^(https?|blob|data):/.test(el.href));
    if (!link || event.defaultPrevented) return;
    if (link.hasAttribute("download")) pendingEvents.add("download");
    else noteTarget(event, link.target);
  });
  afterHandlers("submit", (event) =>
    noteTarget(event, (event.submitter as HTMLButtonElement | null)?.formTarget || attribute(event.target as Element, "target")),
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
  afterHandlers("click", (event, links) => {
    const opensTab = event.shiftKey || (/Mac/.test(navigator.platform) ? event.metaKey : event.ctrlKey);
    if (opensTab && !event.defaultPrevented && links.some((el) => /^https?:/.test(el.href))) pendingEvents.add("tab");
  });

  // A form is sent from a later task, so `beforeunload` alone may tell of it too late.
  afterHandlers("submit", ({ defaultPrevented, target: form, submitter }) => {
    const method = (submitter && attribute(submitter, "formmethod")) || attribute(form as Element, "method");
    if (!defaultPrevented && method?.toLowerCase() !== "dialog") pendingEvents.add("navigation");
  });
}
