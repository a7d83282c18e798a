// Text fields: what kind one is, getting it ready for keys, and what it holds.

import { isInReach } from "../act/aim.ts";
import { takeFocus } from "../act/focus.ts";
import { boxOf, closest, focused, hasTag, holds } from "../base/dom.ts";
import { nextFrame, pause } from "../base/tasks.ts";
import { editorAround } from "../base/visibility.ts";
import { conceal, describe, valueOf } from "../read/controls.ts";
import { isDisabled, roleOf } from "../read/roles.ts";
import { mayHearKeys } from "../watch/handlers.ts";
import { isBusy } from "../watch/pending.ts";
import { ancestors, announceChange, descendants, isNativeText, isRendered, takesText } from "./common.ts";

const SET_WHOLE = /^(date|time|datetime-local|month|week|color|range)$/;
const LARGEST_BOX = 4;

export function textIn(el: Element) {
  if (isNativeText(el) || editorAround(el)) return valueOf(el);
  return el.isContentEditable ? el.innerText!.replace(/[\u200b\ufeff]|\n+$/g, "") : el.getAttribute("aria-valuenow");
}

function fieldsFor(el: Element) {
  if (isNativeText(el) || editorAround(el)) return [el];
  if (el.isContentEditable) return [closest(el, takesText) || el];
  if (el.control) return [el.control].filter(takesText);
  return descendants(el).filter((inner) => takesText(inner) && isRendered(inner));
}

function capacityOf(el: Element) {
  if (!hasTag(el, "input") || SET_WHOLE.test(el.type)) return 0;
  if (el.maxLength > 0) return el.maxLength <= LARGEST_BOX ? el.maxLength : 0;
  const { width, height } = boxOf(el);
  return width <= height * 1.5 ? 1 : 0;
}

// The boxes, from `el` on, over which a code or a number of `length` characters is spread.
function boxesFrom(el: Element, length: number) {
  if (!capacityOf(el) || length <= capacityOf(el)) return null;
  for (const group of ancestors(el, 4, null)) {
    const inputs = descendants(group).filter((other) => isNativeText(other) && isRendered(other));
    const boxes = inputs.slice(inputs.indexOf(el));
    const end = boxes.findIndex((box) => !capacityOf(box));
    if (end >= 0) boxes.length = end;
    if (boxes.reduce((sum, box) => sum + capacityOf(box), 0) !== length) continue;
    const inOneRow = boxes.length >= 4 && boxes.every((box) => Math.abs(boxOf(box).top - boxOf(el).top) < 2);
    if ((el as HTMLInputElement).maxLength > 0 || inOneRow) return boxes.map((box) => ({ ...describe(box), capacity: capacityOf(box) }));
  }
  return null;
}

function kindOf(el: Element) {
  if (editorAround(el)) return "code";
  if (el.isContentEditable && roleOf(el) === "spinbutton") return "segment";
  if (hasTag(el, "input")) return SET_WHOLE.test(el.type) ? el.type : "line";
  return el.localName === "textarea" ? "lines" : "editor";
}

export function inspect(el: Element, length: number) {
  const fields = fieldsFor(el);
  const [field] = fields;
  if (!field) return el.hasAttribute("aria-valuenow") && el.tabIndex! >= 0 ? { kind: "stepper" } : null;
  const { maxLength = 0 } = field as Partial<HTMLInputElement>;
  const boxes = boxesFrom(field, length);
  if (fields.length > 1 && !boxes) return null;
  return {
    kind: kindOf(field),
    inner: field === el ? null : describe(field),
    boxes,
    disabled: isDisabled(field),
    // Some fields are read-only until focused, to keep autofill away.
    readonly: (field.readOnly && !field.onfocus) || field.getAttribute("aria-readonly") === "true",
    longest: maxLength > 0 ? maxLength : null,
    password: field.type === "password",
    in_reach: isInReach(el),
    code: field.autocomplete === "one-time-code",
  };
}

// Returns the text that is now selected, or null if the field does not keep the focus.
export async function focusAndSelect(el: Element) {
  takeFocus(el);
  // Masks place the caret a moment after the focus arrives.
  if (isBusy()) await pause(0);
  if (!holds(el, focused())) return null;
  el.select?.();
  return textIn(el);
}

export function focusAfresh(el: HTMLElement) {
  el.blur();
  return focusAndSelect(el);
}

// Replaces the text as the browser's own editing does, which spares two round trips.
// A key waits for the next frame, so `last` goes in the same way where no one would hear it.
export async function overwrite(el: Element, [data, last]: string[]) {
  const before = await focusAndSelect(el);
  if (before === null) return null;
  const intent = new InputEvent("beforeinput", { inputType: "insertText", data, bubbles: true, cancelable: true, composed: true });
  if (el.dispatchEvent(intent)) document.execCommand("insertText", false, data);
  await pause(0);
  const held = textIfFocused(el);
  const isWhole = held === data && !mayHearKeys(el);
  if (isWhole) document.execCommand("insertText", false, last);
  return { before, held, is_whole: isWhole };
}

// An ordinary field needs nothing done between the two, so one call to the page does both.
export async function inspectAndOverwrite(el: Element, [length, ...pieces]: [number, ...string[]]) {
  const found = inspect(el, length);
  const isText = found?.in_reach && (found.kind === "line" || found.kind === "lines");
  const isOrdinary = isText && !(found.inner || found.boxes || found.disabled || found.readonly || found.password);
  return { found, begun: isOrdinary ? await overwrite(el, pieces) : null };
}

export const textOnceDrawn = (el: Element) => nextFrame().then(() => textIn(el));

// Whether the editor took it.
export async function paste(el: Element, text: string) {
  const [clipboardData, before] = [new DataTransfer(), textIn(el)];
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
  const isTaken = !el.dispatchEvent(event);
  return (await textOnceDrawn(el)) !== before || isTaken;
}

export const textIfFocused = (el: Element) => (holds(el, focused()) ? textIn(el) : null);

export function acceptsWhole(el: Element, text: string) {
  const trial = Object.assign(document.createElement("input"), { type: el.type, value: text });
  if (el.type === "range") return text.trim() !== "" && Number.isFinite(Number(text));
  return el.type === "color" ? trial.value === text.toLowerCase() : Boolean(trial.value) || !text;
}

export function setWhole(el: Element, text: string) {
  takeFocus(el);
  // React shadows `value` on the element, and would take the change for its own.
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")!.set!.call(el, text);
  announceChange(el);
}

export const stepperValue = (el: Element) => pause(0).then(() => Number(textIn(el)));

export const unguard = (el: Element, secret: string) => conceal(el, secret !== "" && textIn(el)!.includes(secret));

// A secret that the page cuts or reformats can no longer be masked, so the whole value is hidden.
export function guardSecret(el: Element, secret: string) {
  const concealIfAltered = () => conceal(el, textIn(el) !== "" && !textIn(el)!.includes(secret));
  concealIfAltered();
  el.addEventListener("blur", () => pause(0).then(concealIfAltered), { once: true });
}
