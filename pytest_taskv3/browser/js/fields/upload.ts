// File inputs and drop zones.

import { boxOf, closest, queryAll } from "../base/dom.ts";
import { describe } from "../read/controls.ts";
import { isDisabled } from "../read/roles.ts";
import { isVisible } from "../read/standins.ts";
import { descendants, leavesOnClick } from "./common.ts";

const isFileInput = (el: Element | null | undefined) => el?.localName === "input" && el.type === "file";

function inputFor(el: Element) {
  const own = [el, closest(el, (at) => at.localName === "label")?.control].find(isFileInput);
  if (own) return own;
  const onlyIn = (root: Element) => descendants(root).filter(isFileInput).filter((_, at, all) => all.length === 1)[0];
  if (!leavesOnClick(el)) return onlyIn(el);
  // A button that must not be clicked may still be all that a hidden input beside it shows.
  const beside = [el.previousElementSibling, el.nextElementSibling].find(isFileInput);
  return beside && !isVisible(beside) && el.getAttribute("type") !== "submit" ? beside : null;
}

export function inspectUpload(el: Element) {
  const input = inputFor(el);
  return {
    input: input ? describe(input) : null,
    disabled: isDisabled(input || el),
    leaves: leavesOnClick(el),
    previews: previews(),
  };
}

// Pictures that the page has made from files.
export const previews = () => queryAll("img, video").filter((el) => /^(blob|data):/.test(el.src!)).length;

// False if nothing there takes files.
export function drop(el: Element, { name, type, base64 }: Record<string, string>) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name, { type }));
  const { x, y, width, height } = boxOf(el);
  const place = { clientX: x + width / 2, clientY: y + height / 2 };
  const isTaken = (kind: string) =>
    !el.dispatchEvent(new DragEvent(kind, { dataTransfer, ...place, bubbles: true, cancelable: true, composed: true }));
  isTaken("dragenter");
  const accepted = isTaken("dragover");
  isTaken(accepted ? "drop" : "dragleave");
  return accepted;
}
