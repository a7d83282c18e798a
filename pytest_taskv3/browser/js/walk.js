// The page in reading order: a flat list of items, text and controls together.

const LONGEST_NAME = 140;
const INLINE_TAGS = words("span b strong i em small code time abbr label sup sub mark s del ins u output");
const OPAQUE_TAGS = words("input select textarea canvas video audio object embed");
const DELEGATING_TAGS = words("ul ol tbody");
const HEADING_TAGS = words("h1 h2 h3 h4 h5 h6");
const CELL_ROLES = words("cell gridcell columnheader rowheader");
const DRAG_CURSORS = words("move grab grabbing all-scroll");

let ignoredCss = "";
let unorderedCss = "";
let lastItems = [];
const isIgnored = (el) => ignoredCss !== "" && el.matches(ignoredCss);

// Content that fades in as it is scrolled to is there for a person to see.
const awaitsScroll = (el, style) =>
  style.transform !== "none" && style.transitionDuration !== "0s" &&
  (style.position === "static" || style.position === "relative") && !inViewport(boxOf(el));

function isOutOfSight(el, { style, display, position, clips }, place) {
  if (style.opacity === "0" && !awaitsScroll(el, style)) return true;
  const floats = position === "absolute" || position === "fixed";
  if ((!floats && !clips) || el === document.body || display === "contents") return false;
  const box = boxOf(el);
  const flat = (box.width <= 1 && style.overflowX !== "visible") || (box.height <= 1 && style.overflowY !== "visible");
  if (flat) return !holdsFixedLayer(el);
  if (!floats) return false;
  if (/^rect\([01]px,? [01]px/.test(style.clip) || /^inset\((50|100)%/.test(style.clipPath)) return true;
  if (!box.width || !box.height) return /^matrix\(0, |, 0, 0, 0, /.test(style.transform) && !box.height && el.offsetHeight > 0;
  if (position === "fixed") return !inViewport(box);
  const offLeft = box.right + scrollX <= 0 && style.direction === "ltr";
  return place.scrolls ? box.right < -5000 : offLeft || box.bottom + scrollY <= 0;
}

const holdsFixedLayer = (el) =>
  el.children.length > 0 && childrenOf(el).every((node) => node.nodeType !== 1 || styleOf(node).position === "fixed");

function textRoleOf(el, tag, declared) {
  if (declared === "alert" || attribute(el, "aria-live") === "assertive") return "alert";
  if (declared === "status") return "status";
  return declared === "heading" || HEADING_TAGS.has(tag) ? "heading" : null;
}

// Why an element without a role may be worth clicking, if it is.
function affordanceOf(el, cursor, place) {
  if (place.inControl || place.inCanvas || el === document.body) return null;
  if (el.localName === "label" && el.control) return null;
  if (attribute(el, "draggable") === "true" || (DRAG_CURSORS.has(cursor) && cursor !== place.cursor)) return "drag";
  if (cursor === "pointer" && place.cursor !== "pointer") return "pointer";
  if (place.list === el.parentElement && place.rowsOffer !== "faint") return place.rowsOffer;
  if (listensFor(el, POINTER_EVENTS)) return "listener";
  if (attribute(el, "aria-haspopup") || attribute(el, "aria-expanded")) return "listener";
  if (since(2) && attribute(el, "aria-sort") && sortOf(el)) return "listener";
  if (listensFor(el, DROP_EVENTS)) return "drop";
  return attribute(el, "tabindex") === "0" || listensFor(el, HOVER_EVENTS) ? "faint" : null;
}

class Walk {
  items = [];
  run = null;
  editors = codeEditors();
  grids = new Set();
  marks = 0;

  add(role, name, el, place, more) {
    const item = { role, name, el, place, ...more };
    this.items.push(item);
    return item;
  }

  write(node, place) {
    if (place.inNamed && isLigature(node)) {
      this.flush();
      return this.add("text", squash(node.data), parentOf(node), place, { isIcon: true });
    }
    if (!this.run) {
      if (!/\S/.test(node.data)) return;
      this.run = { text: "", marked: "", first: node, place };
    }
    this.run.text += node.data;
    this.run.last = node;
    this.run.marked += place.ticking ? markTicks(node, place.ticking) : node.data;
  }

  separate(separator) {
    if (separator === "\n") this.flush();
    else if (this.run) {
      this.run.text += separator;
      this.run.marked += separator;
    }
  }

  flush() {
    if (!this.run) return;
    const { text, marked, first, last, place } = this.run;
    this.run = null;
    const tidy = (raw) => (place.inRow ? raw.split("\0").map(squash).filter(Boolean).join(" | ") : squash(raw));
    const name = tidy(text);
    const ticking = marked === text ? undefined : steadied(tidy(marked));
    if (name) this.add(place.role, name, parentOf(first), place, { first, last, ticking });
  }

  visit(el, outer) {
    const tag = el.localName;
    if (NEVER_READ.has(tag) || isIgnored(el)) return;
    if (tag === "br") return this.separate(outer.inRow ? " " : "\n");
    const look = lookOf(el);
    const { display, visible } = look;
    const isField = FIELD_TAGS.has(tag);
    if (display === "none" || (isField && !visible) || isOutOfSight(el, look, outer)) {
      if (isField && standInFor(el)) this.control(el, roleOf(el), outer);
      else if (since(2) && display !== "none") this.fieldsHiddenIn(el, outer);
      return;
    }
    const declared = attribute(el, "role");
    const place = placeWithin(el, tag, look, declared, outer);
    const gap = gapAround(el, display, declared, outer, place);
    this.separate(gap);
    if (visible) this.element(el, outer, place);
    else this.children(el, place, false);
    this.separate(gap);
  }

  fieldsHiddenIn(wrapper, place) {
    for (const input of wrapper.querySelectorAll(":scope > input, :scope > * > input")) {
      const standIn = !isIgnored(input) && standInFor(input);
      if (standIn && !holds(wrapper, standIn)) this.control(input, roleOf(input), place);
    }
  }

  // Its lines are its value. Of the rest, only a list of completions or a search box matters.
  codeEditor(el, place) {
    const field = this.editors.get(el);
    this.control(field, "textbox", place);
    const inner = this.capture(() => this.children(el, place, true));
    this.keep(inner.filter((item) => item.el !== field && item.id && ARIA_CONTROLS.has(item.role)));
  }

  element(el, outer, place) {
    const tag = el.localName;
    if (this.editors.has(el)) return this.codeEditor(el, place);
    const role = !place.inCanvas && roleOf(el);
    if (role) return this.control(el, role, place);
    if (since(2) && !place.inCanvas && attribute(el, "role") === "row" && readsAsGridRow(this, el, outer)) return;
    if (tag === "iframe" || tag === "frame") {
      this.flush();
      if (isShown(el)) this.add("frame", givenName(el) || squash(el.title), el, place, { id: idOf(el) });
      return;
    }
    if (place.dialog !== outer.dialog) this.add("dialog", givenName(el), el, place, { state: {} });
    const affordance = since(2) && tag === "canvas" && el.firstElementChild ? null : affordanceOf(el, place.cursor, outer);
    if (affordance && affordance !== "drop" && DELEGATING_TAGS.has(tag)) this.children(el, { ...place, list: el, rowsOffer: affordance }, true);
    else if (affordance) this.clickable(el, affordance, place);
    else this.content(el, place);
  }

  content(el, place) {
    const tag = el.localName;
    if (tag === "progress" || tag === "meter" || attribute(el, "role") === "progressbar") {
      const value = attribute(el, "value") ?? attribute(el, "aria-valuenow");
      this.flush();
      this.add("progressbar", givenName(el), el, place, { state: value === null ? {} : { value } });
    } else if (tag === "img" || attribute(el, "role") === "img") {
      const name = squash(attribute(el, "aria-label") || attribute(el, "alt") || "");
      const broken = failedToLoad(el);
      if (!name && !broken) return this.children(el, place, true);
      this.flush();
      this.add("img", name, el, place, broken ? { state: { broken } } : {});
      if (since(2) && !place.inControl && hasLabels(el)) this.drawing(el, place);
    } else if (since(2) && tag === "canvas") {
      this.drawing(el, place);
    } else if (since(2) && !place.inControl && markLabel(el)) {
      this.flush();
      if (this.marks++ < MOST_MARKS) this.add("img", markLabel(el), el, place);
    } else if (!OPAQUE_TAGS.has(tag) && attribute(el, "hidden") !== "until-found") {
      this.children(el, place, true);
    }
  }

  // A canvas holds what it shows for screen readers. Bare text in it is for browsers that have no canvas.
  drawing(el, place) {
    const isCanvas = el.localName === "canvas";
    this.flush();
    this.children(el, isCanvas ? { ...place, inCanvas: true } : place, !isCanvas);
    this.flush();
  }

  children(el, place, showsText) {
    if (el.shadowRoot) watch(el.shadowRoot);
    const folded = el.localName === "details" && !el.open;
    for (const node of childrenOf(el)) {
      if (folded && node.localName !== "summary") continue;
      if (node.nodeType === 1) this.visit(node, place);
      else if (node.nodeType === 3 && showsText) this.write(node, place);
    }
  }

  // Takes the items that `read` adds back off the list, for the caller to fold into one.
  capture(read) {
    this.flush();
    const start = this.items.length;
    read();
    this.flush();
    return this.items.splice(start);
  }

  keep(items) {
    for (const item of items) this.items.push(item);
  }

  control(el, role, place) {
    if (!role) return;
    const opaque = OPAQUE_TAGS.has(el.localName) || isEditor(el);
    const [inner, icon] = apartFromIcons(this.capture(() => opaque || this.children(el, { ...place, inControl: true, inNamed: true }, true)));
    if (!opaque && !inner.length && !icon && !hasArea(el) && !editorAround(el)) return;
    const item = this.add(role, givenName(el), el, place, { id: idOf(el), state: stateOf(el, role) });
    item.unmet = failsValidation(el);
    item.icon = icon;
    const nested = inner.findIndex((other) => other.id);
    const own = nested < 0 ? inner : inner.slice(0, nested);
    const shown = own.map((other) => other.name).filter(Boolean).join(" ");
    item.state.broken = own.some(isBroken) || undefined;
    if (role === "listbox") {
      item.name ||= fallbackName(el);
      const boxes = opaque ? [] : [el, el.parentElement, el.firstElementChild];
      item.scrolls = boxes.some((box) => box && scrolls(box, AXES.y) && hasRoom(box, AXES.y, 1));
      return this.keep(inner);
    }
    if (VALUE_ROLES.has(role)) {
      if (shown && !concealed.has(el)) item.state = { value: shown, ...item.state };
    } else {
      if (el.localName === "input" && role === "button") item.name ||= squash(el.value) || el.alt || el.type;
      item.name ||= ((nested < 0 || !shown) && el.firstElementChild && textOf(el)) || shown;
      const unsaid = own.filter((other) => !item.name.includes(other.name)).map((other) => other.ticking || other.name).join(" ");
      if (/\p{L}{2}|\p{N}/u.test(unsaid)) item.state.text = unsaid;
    }
    item.name ||= fallbackName(el);
    item.ticking = steadyName(item.name, own);
    const hint = attribute(el, "placeholder");
    if (hint && !item.state.value && !item.state.filled && squash(hint) !== item.name) item.state.placeholder = hint;
    this.keep(shown.length > LONGEST_NAME ? inner : inner.slice(own.length));
  }

  clickable(el, affordance, place) {
    const inNamed = since(2) && affordance !== "faint" && el.textContent.length <= LONGEST_NAME && !el.matches("tr, li");
    const all = this.capture(() => this.content(el, inNamed ? { ...place, inNamed } : place));
    const [inner, icon] = apartFromIcons(all);
    const texts = inner.filter((other) => !other.id && other.name);
    const controls = inner.filter((other) => other.id);
    const shown = texts.map((other) => other.name).join(" ");
    const isLeaf = !controls.length && shown.length <= LONGEST_NAME && !inner.some(isLandmark);
    const sure = affordance === "pointer" || affordance === "drag";
    const listed = isLeaf
      ? affordance !== "faint" || texts.length === 1
      : affordance === "drop" || (texts.length > 0 && (sure || (affordance === "listener" && isRowLike(el, inner))));
    const framesField = affordance !== "drag" && affordance !== "drop" && controls.some((other) => other.role === "combobox");
    if (!listed || framesField || (since(2) && !sure && isChart(el)) || !hasArea(el) || isBackdrop(el)) return this.keep(all);
    const role = { drag: "draggable", drop: "dropzone" }[affordance] || "clickable";
    const given = givenName(el);
    const name = given || (isLeaf ? shown : texts[0]?.name) || fallbackName(el);
    if (since(2) && !name && !icon && isScaffolding(el, affordance, place.cursor)) return this.keep(all);
    const state = { ...stateOf(el, role), broken: inner.some(isBroken) || undefined };
    this.add(role, name, el, place, { id: idOf(el), state, icon, ticking: steadyName(name, texts) });
    if (!isLeaf || !name.includes(shown)) this.keep(inner);
  }
}

function apartFromIcons(items) {
  const icons = items.filter((item) => item.isIcon);
  return icons.length ? [items.filter((item) => !item.isIcon), icons.map((item) => item.name).join(" ")] : [items];
}

// An item's `ticking` is its name with the numbers that tick as "#".
function steadyName(name, texts) {
  let steady = name;
  for (const text of texts) if (text.ticking) steady = steady.replace(text.name, () => text.ticking);
  return steady === name ? undefined : steady;
}

// An SVG may have no size of its own, and a lazy image loads or not by where the page is scrolled.
const failedToLoad = (el) =>
  el.complete && el.naturalWidth === 0 && el.loading !== "lazy" &&
  el.currentSrc.startsWith(`${location.origin}/`) && !/\.svg([?#]|$)/.test(el.currentSrc);

const isBroken = (item) => item.state?.broken;
const isLandmark = (item) => item.role === "dialog" || item.role === "alert" || item.role === "status";
const hasArea = (el) => [el, ...el.children].some((part) => boxOf(part).width > 0 && boxOf(part).height > 0);

function isBackdrop(el) {
  const box = boxOf(el);
  return el.localName !== "canvas" && box.width >= innerWidth * 0.9 && box.height >= innerHeight * 0.9;
}

// A container may listen on behalf of its children; one of several alike is a row in its own right.
function isRowLike(el, inner) {
  if (inner.length > 12 || inner.some(isLandmark)) return false;
  const alike = (other) => other?.localName === el.localName && listensFor(other, POINTER_EVENTS);
  return el.matches("tr, li") || !inner.some((item) => item.id) || alike(el.previousElementSibling) || alike(el.nextElementSibling);
}

// What an element passes down to its content. Most pass on what they were given, uncopied.
function placeWithin(el, tag, look, declared, outer) {
  let place = outer;
  const role = textRoleOf(el, tag, declared);
  if (role && outer.role !== "alert") place = { ...place, role };
  if (look.cursor !== outer.cursor) place = { ...place, cursor: look.cursor };
  if (tag === "dialog" || declared === "dialog" || declared === "alertdialog") place = { ...place, dialog: el };
  if (tag === "label") place = { ...place, label: el };
  if (look.position === "fixed" || (look.position === "absolute" && !outer.layer)) place = { ...place, layer: el };
  if (look.clips && (el.scrollTop || el.scrollLeft)) place = { ...place, scrolls: true };
  if (changes.anyTicks && isTicking(el)) place = { ...place, ticking: el };
  if (unorderedCss && el.matches(unorderedCss)) place = { ...place, unordered: true };
  if (since(2) && attribute(el, "inert") !== null) place = { ...place, inert: true };
  else if (outer.inert && tag === "dialog" && el.matches(":modal")) place = { ...place, inert: false };
  if (tag === "tr" || declared === "row") place = { ...place, inRow: !el.querySelector("table, form, h1, h2, h3") };
  return place;
}

// Each read of a computed style is costly, so those that every element needs are read once.
function lookOf(el) {
  const style = styleOf(el);
  const { display } = style;
  if (display === "none") return { style, display };
  return {
    style, display, position: style.position, cursor: style.cursor,
    visible: style.visibility === "visible",
    clips: display !== "inline" && style.overflowY !== "visible",
  };
}

function gapAround(el, display, declared, outer, place) {
  if (place.role !== outer.role || place.dialog !== outer.dialog || place.inRow !== outer.inRow) return "\n";
  if (place.label !== outer.label && el.control) return "\n";
  if (outer.inRow && (display === "table-cell" || CELL_ROLES.has(declared))) return "\0";
  if (display === "inline" || display === "contents") return el.localName === "text" ? "\n" : "";
  if (outer.inRow || display.startsWith("inline")) return " ";
  return INLINE_TAGS.has(el.localName) && styleOf(parentOf(el)).display.endsWith("flex") &&
    styleOf(parentOf(el)).flexDirection === "row" ? " " : "\n";
}

function walkPage(ignore) {
  // A popup keeps the window of its first, blank document, and this script with it.
  if (since(2)) watch(document);
  ignoredCss = ignore.join(",");
  labelIndex = new Map();
  headingIndex = new Map();
  const walk = new Walk();
  const root = document.body || document.documentElement;
  if (root) walk.visit(root, { role: "text", cursor: "auto" });
  walk.flush();
  return walk.items;
}

function readItems(ignore) {
  lastItems = withoutRepeatedLabels(nameTheNameless(walkPage(ignore)));
  markCovered(lastItems);
  markInert(lastItems);
  qualifyTwins(lastItems);
  return lastItems;
}
