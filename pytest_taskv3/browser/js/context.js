// What a control takes from its surroundings: a missing name, a qualifier, being covered.

const LONGEST_CAPTION = 40;
const NEIGHBOURS = 30;
const MOST_TWINS_FOLLOWED = 250;

function isNear(text, control) {
  let ancestor = parentOf(control.el);
  for (let level = 0; ancestor && level < 3; level++, ancestor = parentOf(ancestor)) {
    if (holds(ancestor, text.el)) return true;
  }
  return false;
}

function couldCaption(text, control) {
  if (text.role !== "text" || text.ticking || text.place.label?.control) return false;
  if (text.name.length > LONGEST_CAPTION || /[.!…]$| \| /.test(text.name)) return false;
  if (text.place.inRow && text.el.closest("tr, [role=row]") !== control.el.closest("tr, [role=row]")) return false;
  if (text.lent || !isNear(text, control)) return false;
  return (text.lent = true);
}

// A widget that is drawn in place of a hidden <select> goes by that select's label.
function nameOfReplacedSelect(widget) {
  for (let at = widget.el, level = 0; at && level < 4; at = parentOf(at), level++) {
    const candidates = [at.previousElementSibling, at.nextElementSibling, level ? null : at.querySelector("select")];
    const select = candidates.find((el) => el?.localName === "select" && !isShown(el));
    if (select) return givenName(select);
  }
  return "";
}

// The text after a field is its caption when the two have a box to themselves, among others alike.
function captionBelow(items, index) {
  const [before, field, after, next] = [-1, 0, 1, 2].map((step) => items[index + step]);
  if (!after || after.id) return null;
  let box = closest(field.el, (el) => holds(el, after.el));
  if (!box || [before, next].some((other) => other && holds(box, other.el))) return null;
  while (parentOf(box) && ![before, next].some((other) => other && holds(parentOf(box), other.el))) box = parentOf(box);
  const fieldsBeside = [items[index - 2], next].some((other) => other && VALUE_ROLES.has(other.role) && holds(parentOf(box), other.el));
  return fieldsBeside ? after : null;
}

function nameTheNameless(items) {
  items.forEach((item, index) => {
    if (item.role === "dialog" && !item.name) {
      const inside = items.slice(index + 1, index + NEIGHBOURS).filter((other) => other.place.dialog === item.el);
      item.name = inside.find((other) => other.role === "heading")?.name ?? "";
    }
    if (item.role === "combobox" && !item.name) item.name = nameOfReplacedSelect(item);
    if (item.name || !item.id || item.role === "frame") return;
    if (item.role === "listbox" && !(since(2) && item.el.localName === "select")) return;
    const isField = VALUE_ROLES.has(item.role) || item.role === "file";
    const before = items[index - 1];
    // A widget shows its value or placeholder between its label and its text box.
    const label = items.slice(Math.max(0, index - 2), index).findLast((other) => !other.id && other.place.label && !other.place.label.control);
    const texts = isField ? [captionBelow(items, index), label && !before.id ? label : before] : TOGGLE_ROLES.has(item.role) ? [items[index + 1], before] : [];
    if (since(2)) item.name = nameFromSurroundings(items, index, texts);
    else item.name = texts.find((text) => text && couldCaption(text, item))?.name ?? hintedName(item.el);
  });
  // A change of icon may be all that shows a change of state.
  for (const item of items) if (item.icon && item.icon !== item.name) item.state.icon = item.icon;
  return items;
}

function withoutRepeatedLabels(items) {
  const controls = new Map(items.filter((item) => item.id).map((item) => [item.el, item]));
  const names = (control, text) => control?.id && control.role !== "frame" && control.name === text.name;
  return items.filter((item, index) => {
    if ((item.role !== "text" && item.role !== "clickable") || item.name.length > LONGEST_NAME) return true;
    const labelled = controls.get(item.place.label?.control);
    if (labelled && labelled.name.length <= LONGEST_NAME && labelled.name.includes(item.name)) return false;
    if (item.lent && !item.place.label) return true;
    const [before, after] = [items[index - 1], items[index + 1]];
    const isField = (control) => VALUE_ROLES.has(control.role) || TOGGLE_ROLES.has(control.role) || control.role === "file";
    if (names(after, item) && isField(after)) return false;
    return item.role === "clickable" || !(names(before, item) && isField(before));
  });
}

function isOnTop(el) {
  const box = boxOf(el);
  const middle = (low, high, limit) => (Math.max(low, 0) + Math.min(high, limit)) / 2;
  return isHit(el, elementAt(middle(box.left, box.right, innerWidth), middle(box.top, box.bottom, innerHeight)));
}

// `aria-modal` is often claimed and often left out, so the corners of the window decide.
function coversTheRest(dialog) {
  if (dialog.matches(":modal")) return true;
  const { clientWidth } = document.documentElement;
  const corners = [[4, 4], [clientWidth - 24, 4], [4, innerHeight - 24], [clientWidth - 24, innerHeight - 24]];
  const shields = (hit) => {
    if (hit === document.documentElement) return styleOf(document.body).pointerEvents === "none";
    const layer = closest(hit, (el) => /fixed|absolute/.test(styleOf(el).position) && isBackdrop(el));
    return layer && (holds(dialog, layer) || !layer.textContent.trim() || (holds(layer, dialog) && holds(hit, dialog)));
  };
  return corners.filter(([x, y]) => shields(elementAt(x, y))).length >= 3;
}

function markCovered(items) {
  const modals = items.filter((item) => item.role === "dialog" && coversTheRest(item.el));
  const modal = modals.findLast((item) => isOnTop(item.el)) || modals.at(-1);
  if (!modal) return;
  modal.state.modal = true;
  const inFront = new Map();
  for (const item of items) {
    if (!item.id || !item.state || holds(modal.el, item.el)) continue;
    const { layer } = item.place;
    if (layer && !inFront.has(layer)) inFront.set(layer, !holds(layer, modal.el) && isOnTop(layer));
    if (!inFront.get(layer) && !isOnTop(item.el)) item.state.covered = true;
  }
}

// Behind a modal dialog, `covered` says it already.
function markInert(items) {
  for (const { id, state, place } of items) if (place.inert && id && state && !state.covered) state.inert = true;
}

// The texts that could stand for `container`, the best first.
function captionsIn(container, items, index) {
  let [start, end] = [index, index + 1];
  const has = (item) => container.contains(item.el) || (shadowRoots.size > 0 && holds(container, item.el));
  while (start > 0 && index - start < NEIGHBOURS && has(items[start - 1])) start--;
  while (end < items.length && end - index < NEIGHBOURS && has(items[end])) end++;
  const own = items[index];
  const others = items.slice(start, end).filter((item) => item !== own && !item.ticking && item.name !== own.name && !item.isHinted);
  const groups = new Set([own.el.closest("fieldset"), own.place.dialog, container]);
  const titles = [...groups].filter((el) => el && el !== own.el && container.contains(el)).map(groupTitle);
  const heading = others.findLast((item) => item.role === "heading" && items.indexOf(item, start) < index);
  if (since(2)) {
    // A button says what it does, which is the last thing to know a place by.
    const ranked = others.toSorted((one, other) => (one.role === "button") - (other.role === "button"));
    const cells = ranked.flatMap((item) => ((item.place.inRow && !item.id) || item.role === "clickable" ? item.name.split(" | ") : item.name));
    return [...new Set([...titles, ...sectionTitles(container, items, index), ...cells].filter(isRecognisable))];
  }
  const texts = others.flatMap((item) => (item.place.inRow && !item.id ? item.name.split(" | ") : item.name));
  return [...new Set([...titles, heading?.name, ...texts].filter(Boolean))];
}

function groupTitle(el) {
  const legend = el.localName === "fieldset" && el.querySelector("legend");
  return legend ? textOf(legend) : givenName(el);
}

function textBefore(items, index) {
  const earlier = items.slice(Math.max(0, index - NEIGHBOURS), index).filter((item) => !item.id && !item.ticking && (!since(2) || isRecognisable(item.name)));
  return [earlier.findLast((item) => item.role === "heading"), earlier.at(-1)].filter(Boolean).map((item) => item.name);
}

// The largest ancestor of each twin that holds none of the others.
function ownContainers(twins) {
  const counts = new Map();
  for (const { el } of twins) {
    for (let at = el; at && counts.get(at) !== 2; at = parentOf(at)) counts.set(at, counts.has(at) ? 2 : 1);
  }
  return twins.map(({ el }) => {
    let container = el;
    while (counts.get(parentOf(container)) === 1) container = parentOf(container);
    return container;
  });
}

const onceTwins = new Set();
const lastContainers = new WeakMap();

function qualifyTwins(items) {
  const groups = new Map();
  items.forEach((item, index) => {
    if (item.rowName) item.within = item.rowName;
    if (!item.id || item.role === "frame" || item.rowName) return;
    const key = `${observationFormat} ${item.role} ${item.name}`;
    item.index = index;
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  });
  for (const [key, twins] of groups) {
    if (twins.length > 1) {
      onceTwins.add(key);
      qualify(twins, items);
    } else if (onceTwins.has(key)) {
      twins[0].near = surroundings(twins[0], items);
    }
  }
}

function qualify(twins, items) {
  const uses = new Map();
  ownContainers(twins).forEach((container, at) => {
    const twin = twins[at];
    lastContainers.set(twin.el, container);
    twin.near = captionsIn(container, items, twin.index);
    if (!twin.near.length) twin.near = [...new Set(textBefore(items, twin.index))];
    for (const text of twin.near) uses.set(text, (uses.get(text) || 0) + 1);
  });
  for (const twin of twins) {
    const unique = twin.near.filter((text) => uses.get(text) === 1);
    twin.within = unique.find((text) => /\p{L}/u.test(text)) ?? unique[0] ??
      twin.near.find((text) => uses.get(text) < twins.length);
    twin.near = twins.length > MOST_TWINS_FOLLOWED ? undefined : unique.slice(0, 6);
  }
}

// For a control whose twins have gone: lets an old ref tell whether this is still its row.
function surroundings(item, items) {
  const former = lastContainers.get(item.el);
  let found = former && holds(former, item.el) ? captionsIn(former, items, item.index) : [];
  for (let at = parentOf(item.el); at && !found.length; at = parentOf(at)) found = captionsIn(at, items, item.index);
  return found;
}
