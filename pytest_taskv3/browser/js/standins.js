// Native fields that are kept out of sight, and take input for a widget that is drawn by other elements.

const isPinhole = (el) => Math.min(boxOf(el).width, boxOf(el).height) <= 1 && boxOf(el).width <= 4 && styleOf(el).overflowY !== "visible";
const takesFocus = (el) => attribute(el, "aria-hidden") !== "true" && el.checkVisibility({ visibilityProperty: true });

// The wrapper that is cut down to a point, so that only screen readers meet the field in it.
function pinholeAround(field) {
  const parent = parentOf(field);
  return [parent, parent && parentOf(parent)].find((el) => el && isPinhole(el) && styleOf(el).display !== "inline" && styleOf(el).display !== "contents");
}

// A toggle is clicked by its label, and a slider is moved by the thumb that holds it.
function standInOutside(wrapper, input) {
  const label = labelsOf(input).find((one) => !holds(wrapper, one) && isShown(one));
  const around = parentOf(wrapper);
  const isThumb = input.type === "range" && takesFocus(input) && isShown(around);
  return (isThumb ? around : label) || null;
}

const isCodeText = (el) => styleOf(el).cursor === "text" && !FIELD_TAGS.has(el.localName) && !el.isContentEditable;

// A code editor draws its own lines, and takes keys through a textarea that follows the caret.
function editorAround(field) {
  if (!since(2) || !(field.localName === "textarea" || field.editContext) || field.tabIndex < 0 || !takesFocus(field)) return null;
  const style = styleOf(field);
  if (style.position !== "absolute" && style.position !== "fixed") return null;
  const isUnseen = field.editContext || style.opacity === "0" || Number(style.zIndex) < 0 || boxOf(field).width <= 2 || pinholeAround(field);
  if (!isUnseen) return null;
  for (let at = parentOf(field), level = 0; at && at !== document.body && level < 2; at = parentOf(at), level++) {
    if (isShown(at) && queryAll("div, pre", at).some(isCodeText)) return at;
  }
  return null;
}

// By the element that draws each.
function codeEditors() {
  if (!since(2)) return new Map();
  const roots = [document, ...Array.from(shadowRoots, (root) => root.deref()).filter(Boolean)];
  const fields = roots.flatMap((root) => [...root.querySelectorAll("textarea, div[role=textbox]")]);
  return new Map(fields.map((field) => [editorAround(field), field]).filter(([editor]) => editor));
}

// Line numbers have another cursor. Lines are reused as the editor scrolls, so their order is that on screen.
function codeIn(editor) {
  const lines = new Map();
  const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const isText = node.nodeType === 3;
    if (!isText && (node.firstElementChild || node.textContent || node.localName !== "span")) continue;
    const el = isText ? node.parentElement : node;
    if (!isCodeText(el) || !el.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const line = closest(el, (at) => !styleOf(at).display.startsWith("inline"));
    lines.set(line, (lines.get(line) ?? "") + (isText ? node.data : ""));
  }
  const ordered = [...lines].sort(([one], [other]) => boxOf(one).top - boxOf(other).top);
  return ordered.map(([, text]) => text.replace(/\u00a0/g, " ").replace(/\u200b/g, "")).join("\n").trimEnd();
}
