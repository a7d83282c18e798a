// Which elements are controls, and the state that their lines show.

const ARIA_CONTROLS = words(
  "button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem " +
    "combobox listbox textbox searchbox slider spinbutton",
);
const VALUE_ROLES = words("combobox listbox textbox searchbox slider spinbutton");
const TOGGLE_ROLES = words("checkbox radio switch menuitemcheckbox menuitemradio");
const INPUT_ROLES = {
  button: "button", submit: "button", reset: "button", image: "button", checkbox: "checkbox",
  radio: "radio", range: "slider", number: "spinbutton", search: "searchbox", file: "file",
};
const NOTABLE_TYPES = words("password date time datetime-local month week color");
const CHOSEN_CLASS = /(^|\s)(is-)?(selected|active)(\s|$)/;
const events = (types) => types.split(" ").map((type) => [type, "on" + type]);
const POINTER_EVENTS = events("click dblclick mousedown mouseup pointerdown pointerup");
const HOVER_EVENTS = events("mouseenter mouseover");
const DROP_EVENTS = events("drop");
const KEY_EVENTS = events("keydown keypress keyup beforeinput textInput");
// A framework's root listens for everything, on behalf of its descendants.
const MOST_EVENTS_OF_A_CONTROL = 14;

const concealed = new WeakSet();
const listeners = new WeakMap();

intercept(EventTarget.prototype, "addEventListener", (native, self, args) => {
  const target = self ?? window;
  if (typeof target === "object") listeners.set(target, (listeners.get(target) || new Set()).add(args[0]));
  return Reflect.apply(native, self, args);
});
const knowsAllListeners = !document.documentElement;

// Whether the page could tell a key in this field from inserted text.
function mayHearKeys(el) {
  if (!knowsAllListeners || [...shadowRoots].some((root) => root.deref()?.mode === "closed")) return true;
  const path = [window];
  for (let at = el; at; at = at.assignedSlot || at.parentNode || (at.nodeType === 11 && at.host)) path.push(at);
  return path.some((at) => KEY_EVENTS.some(([type, property]) => listeners.get(at)?.has(type) || at[property]));
}

function listensFor(el, types) {
  const heard = listeners.get(el);
  if (heard?.size > MOST_EVENTS_OF_A_CONTROL) return false;
  for (const [type, property] of types) if (heard?.has(type) || el[property]) return true;
  return false;
}

const isEditor = (el) =>
  (el.localName === "body" || attribute(el, "contenteditable") !== null) &&
  el.isContentEditable && !(el.localName !== "body" && el.parentElement?.isContentEditable);

function roleOf(el) {
  const declared = attribute(el, "role")?.trim().split(" ")[0];
  // Some widgets call the box that shows their value a textbox.
  const showsValue = declared === "textbox" && !FIELD_TAGS.has(el.localName) && !el.isContentEditable &&
    el.closest("[role=combobox]");
  if (ARIA_CONTROLS.has(declared) && !showsValue) return declared;
  switch (el.localName) {
    case "a": return el.hasAttribute("href") ? "link" : null;
    case "button": case "summary": return "button";
    case "textarea": return "textbox";
    case "select": return el.multiple || el.size > 1 ? "listbox" : "combobox";
    case "input": return el.type === "hidden" ? null : INPUT_ROLES[el.type] || (el.list ? "combobox" : "textbox");
    default: return isEditor(el) ? "textbox" : null;
  }
}

const isDisabled = (el) => el.matches(":disabled") || el.closest('[aria-disabled="true"]') !== null;
const isNativeToggle = (el) => el.localName === "input" && (el.type === "checkbox" || el.type === "radio");

function checkedState(el) {
  if (isNativeToggle(el)) return el.indeterminate ? "mixed" : el.checked;
  const state = attribute(el, "aria-checked");
  return state === "mixed" ? state : state === "true";
}

// `innerText` puts a blank line between paragraphs, which nobody typed.
function editorText(el) {
  const isBlock = (node) => node.nodeType === 1 && styleOf(node).display === "block";
  const parts = [...el.childNodes].filter((node) => node.nodeType === 1 || (node.nodeType === 3 && node.data.trim()));
  if (!parts.length || !parts.every(isBlock)) return el.innerText.replace(/\n$/, "");
  return parts.map(editorText).join("\n");
}

function valueOf(el) {
  if (el.localName === "select") {
    const labels = Array.from(el.selectedOptions, (option) => squash(option.label));
    return el.multiple ? labels : (labels[0] ?? "");
  }
  if (el.type === "file") return Array.from(el.files, (file) => file.name);
  const editor = editorAround(el);
  if (editor) return codeIn(editor);
  if (FIELD_TAGS.has(el.localName)) return el.value;
  if (el.isContentEditable) return editorText(el).trim();
  return attribute(el, "aria-valuetext") ?? attribute(el, "aria-valuenow") ?? "";
}

// The browser's own messages vary by version and language, and quote pieces of the value.
function nativeComplaint(el) {
  const { validity } = el;
  if (validity.customError) return squash(el.validationMessage);
  if (validity.valueMissing) return "required";
  if (validity.typeMismatch || validity.badInput) return `not a valid ${el.type}`;
  if (validity.patternMismatch) return el.title || `must match ${el.pattern}`;
  if (validity.tooShort) return `at least ${el.minLength} characters`;
  if (validity.tooLong) return `at most ${el.maxLength} characters`;
  if (validity.rangeUnderflow) return `at least ${el.min}`;
  if (validity.rangeOverflow) return `at most ${el.max}`;
  return `must be in steps of ${el.step || 1}`;
}

const failsValidation = (el) => el.willValidate && !el.validity.valid;

function complaintAbout(el) {
  const flagged = attribute(el, "aria-invalid");
  if (flagged && flagged !== "false") {
    const notes = [...referenced(el, "aria-errormessage"), ...referenced(el, "aria-describedby")];
    const said = notes.filter(isShown).map((note) => textOf(note)).find(Boolean);
    return said || (failsValidation(el) ? nativeComplaint(el) : true);
  }
  if (!failsValidation(el) || (el.validity.valueMissing && !el.matches(":user-invalid"))) return false;
  return nativeComplaint(el);
}

function destinationOf(link) {
  const written = attribute(link, "href");
  if (!written || written === "#" || typeof link.href !== "string" || !/^(https?|mailto|tel):/.test(link.href)) return "";
  if (written.startsWith("#")) return written;
  return link.origin === location.origin ? link.pathname + link.search + link.hash : link.href;
}

function fieldState(el, role, state) {
  if (el.localName === "input" && NOTABLE_TYPES.has(el.type)) state.type = el.type;
  state.multiline = el.localName === "textarea" || el.isContentEditable || Boolean(editorAround(el));
  if (since(2) && role === "spinbutton") state.multiline = false;
  if (TOGGLE_ROLES.has(role)) state.checked = checkedState(el);
  else if (el.type === "password" || concealed.has(el)) state.filled = valueOf(el).length > 0;
  else state.value = valueOf(el);
  if (role === "slider") {
    state.min = attribute(el, "min") ?? attribute(el, "aria-valuemin");
    state.max = attribute(el, "max") ?? attribute(el, "aria-valuemax");
  }
  const options = el.localName === "select" ? el.options : el.list?.options;
  if (options) {
    const offered = Array.from(options).filter((option) => !option.hidden && !option.disabled);
    state.options = offered.map((option) => squash(option.label || option.value));
  }
  state.required = el.required === true || attribute(el, "aria-required") === "true";
  state.readonly = el.readOnly === true || attribute(el, "aria-readonly") === "true";
  state.invalid = complaintAbout(el);
}

function stateOf(el, role) {
  const state = {};
  if (role === "link") state.href = destinationOf(el);
  else if (VALUE_ROLES.has(role) || TOGGLE_ROLES.has(role) || role === "file") fieldState(el, role, state);
  for (const name of ["pressed", "selected", "expanded", "busy"]) {
    if (attribute(el, "aria-" + name) === "true") state[name] = true;
  }
  // Without ARIA, a class is all that tells which card or swatch is the chosen one.
  if (role === "clickable" || role === "button") state.selected ||= CHOSEN_CLASS.test(attribute(el, "class") || "");
  if (el.localName === "summary") state.expanded = el.parentElement?.open;
  if (since(2)) state.sort = sortOf(el);
  state.current = !["false", null].includes(attribute(el, "aria-current"));
  state.draggable = role !== "draggable" && attribute(el, "draggable") === "true";
  state.disabled = isDisabled(el);
  const shown = {};
  for (const name in state) if (state[name] === true || state[name]?.length) shown[name] = state[name];
  return shown;
}

const TEST_IDS = ["data-testid", "data-test-id", "data-test", "data-cy", "data-qa", "data-automation-id"];

// What the markup says of a control, by which it may be known again under another name.
function hintsOf(el) {
  const form = el.form?.nodeType === 1 ? el.form : el.closest("form");
  const action = form && (attribute(el, "formaction") || attribute(form, "action"));
  const hints = {
    test_id: TEST_IDS.map((name) => attribute(el, name)).find(Boolean),
    name: attribute(el, "name") || undefined,
    form: (action && URL.parse(action, document.baseURI)?.pathname) || undefined,
  };
  return hints.test_id || hints.name || hints.form ? hints : undefined;
}

// Widgets make their text box transparent while they draw its value, and still take keys there.
const isBareTextField = (el) =>
  el.localName === "input" && el.tabIndex >= 0 && attribute(el, "aria-hidden") !== "true" &&
  (roleOf(el) === "combobox" || el.autocomplete === "one-time-code") &&
  styleOf(el).opacity === "0" && el.checkVisibility({ visibilityProperty: true });

// What stands in for a native control that is itself hidden: its label, or the box drawn for it.
function standInFor(el) {
  const editor = editorAround(el);
  if (editor) return editor;
  if (isBareTextField(el)) return [parentOf(el), parentOf(parentOf(el))].find(isShown) || null;
  const isSelect = el.localName === "select";
  if (!isSelect && !isNativeToggle(el) && el.type !== "file" && el.type !== "range") return null;
  if (isSelect && attribute(el, "aria-hidden") === "true") return null;
  const pinhole = since(2) && !isSelect && pinholeAround(el);
  if (pinhole) return standInOutside(pinhole, el);
  const box = boxOf(el);
  const overlays = box.width > 1 && box.height > 1 && box.right + scrollX > 0 && el.checkVisibility({ visibilityProperty: true });
  if (overlays && isShown(parentOf(el))) return el;
  if (!isSelect) return labelsOf(el).find(isShown) || null;
  const chosen = squash(el.selectedOptions[0]?.label ?? "");
  const drawsIt = (other) =>
    other && other.localName !== "label" && isShown(other) && chosen && textOf(other).includes(chosen) &&
    !other.matches("[role=combobox], :has([role=combobox])");
  return [el.nextElementSibling, el.previousElementSibling].find(drawsIt) || null;
}
