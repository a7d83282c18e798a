// What Python calls. `fields` holds what the field tools call, each with an element and one argument.

import { aim, screenArea, throughFrame } from "./act/aim.ts";
import { takeFocus } from "./act/focus.ts";
import { AXES, type Scroll, hasRoom, scrollContent } from "./act/scroll.ts";
import { holds, queryAll } from "./base/dom.ts";
import { setFormat } from "./base/format.ts";
import { documentId, elementOf, idOf } from "./base/ids.ts";
import { NativeDate, stringify } from "./base/natives.ts";
import { liesUnderPopup } from "./fields/common.ts";
import { bringIntoView, centre, position } from "./fields/drag.ts";
import { begin, blur, bring, face, markOn, scan, survey, wayToClose } from "./fields/rows.ts";
import { choose, chosen, inspectSelect, mayOpenList } from "./fields/select.ts";
import { acceptsWhole, focusAfresh, focusAndSelect, guardSecret, inspect, inspectAndOverwrite, overwrite, paste, setWhole, stepperValue, textIfFocused, textIn, textOnceDrawn, unguard } from "./fields/text.ts";
import { drop, inspectUpload, previews } from "./fields/upload.ts";
import { findingsOf } from "./layout/findings.ts";
import { calendarTexts } from "./read/calendars.ts";
import { conceal } from "./read/controls.ts";
import { find, plainText } from "./read/finding.ts";
import { markupOf } from "./read/html.ts";
import { reading } from "./read/items.ts";
import { mayGoAway } from "./read/messages.ts";
import { readPage } from "./read/page.ts";
import { regionsOf } from "./read/regions.ts";
import { TOGGLE_ROLES, roleOf } from "./read/roles.ts";
import { readStyles } from "./style/read.ts";
import { proof } from "./style/restore.ts";
import { clock, pinClock, runClock, shiftClock } from "./watch/clock.ts";
import { pendingWork, settle } from "./watch/pending.ts";
import { fireTimers, restartTimers } from "./watch/timers.ts";

const fields = {
  liesUnderPopup, takeFocus,
  centre, bringIntoView, position,
  begin, survey, scan, bring, face, markOn, wayToClose, blur,
  inspectSelect, choose, chosen, mayOpenList,
  textIn, inspect, focusAndSelect, focusAfresh, overwrite, inspectAndOverwrite, textOnceDrawn, paste,
  textIfFocused, acceptsWhole, setWhole, stepperValue, unguard, guardSecret, conceal,
  inspectUpload, previews, drop,
};

export const api = {
  documentId, stringify, idOf, elementOf, queryAll, setFormat,
  read: readPage, findings: findingsOf, find, calendarTexts, mayGoAway, regionsOf,
  settle, pending: pendingWork, fireTimers, restartTimers, pinClock, shiftClock,
  aim, throughFrame, screenArea, focus: takeFocus,
  fields: () => fields,
  styles: readStyles, styleProof: proof,
  ignoreRegions: (selectors: string[] | null) => void (reading.ignoredCss = selectors?.join(",") ?? ""),
  realTime: () => NativeDate.now(),
  hasOwnClock: () => clock.pinned !== null || "__pwClock" in window,
  releaseClock: () => runClock(true),
  scrollPage: (options: Scroll) => scrollContent(null, options),
  scrollAround: scrollContent,
  hasRoom: (el: Element, { axis, sign }: Scroll) => hasRoom(el, AXES[axis], sign),
  invalidSelectors: (selectors: string[]) => selectors.filter((css) => find({ css }) === null),
  pageMarkup: () => markupOf(document.body || document.documentElement),
  markup: markupOf,
  textWithin: (el: Element) => reading.items.filter((item) => holds(el, item.el)).map(plainText),
  itemsBefore: (el: Element) => Math.max(0, reading.items.findIndex((item) => holds(el, item.el))),
  isToggle: (el: Element) => TOGGLE_ROLES.has(roleOf(el.control || el)),
};
