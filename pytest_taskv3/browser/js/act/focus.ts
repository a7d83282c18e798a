// Giving a control the focus.

import { focused, holds } from "../base/dom.ts";
import { runClock } from "../watch/clock.ts";

export function takeFocus(el: Element) {
  runClock(true);
  (el as HTMLElement).focus();
  return holds(el, focused()) || el.contains(document.activeElement);
}
