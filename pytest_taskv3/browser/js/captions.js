// A name for a control that was given none, from what a person would read as its caption.

const FARTHEST_CAPTION = 40;
const FARTHEST_HEADING = 400;
const REGION = "nav, aside, section, form, table, [role=region], [role=group], [role=radiogroup], [role=toolbar], [role=menu], [role=navigation]";
const SAYS_NOTHING = /^(true|false|yes|no|none|null|unknown|on|off|n\/a|[^\p{L}\p{N}]*)$/iu;

const isRecognisable = (text) => !SAYS_NOTHING.test(text);
const isFieldItem = (item) => VALUE_ROLES.has(item.role) || TOGGLE_ROLES.has(item.role) || item.role === "file";

// A slider's scale and its current value are numbers, or are laid out along its track.
function isTick(text, control) {
  if (control.role !== "slider" && control.role !== "spinbutton") return false;
  if (text.place.label) return false;
  if (!/\p{L}{3}/u.test(text.name) && /\d/.test(text.name)) return true;
  return control.role === "slider" && Boolean(closest(text.el, (at) => styleOf(at).position === "absolute" && !holds(at, control.el)));
}

// The label or heading above a widget, beyond its toolbar, its scale and its other parts.
function captionAbove(items, index) {
  const control = items[index];
  let found = null;
  for (let at = index - 1; at >= Math.max(0, index - FARTHEST_CAPTION); at--) {
    const item = items[at];
    if (item.place.dialog !== control.place.dialog || item.place.inRow) break;
    // A widget goes by the label of the hidden field that it replaces.
    const labelled = item.place.label?.control;
    if (labelled && (isShown(labelled) || standInFor(labelled))) break;
    const isFilter = control.role === "listbox" && at === index - 1 && /textbox|searchbox/.test(item.role);
    if (isFieldItem(item) && !isFilter) {
      const widget = closest(item.el, (el) => holds(el, control.el));
      const isOneWidget = item.caption && !holds(widget, item.caption.el) && [item, control].some((one) => one.role === "slider");
      return found || (isOneWidget ? item.caption : null);
    }
    const isHeading = item.role === "heading" || (item.role === "clickable" && item.place.role === "heading");
    const isText = item.role === "text" || isHeading || (item.role === "clickable" && item.place.label);
    if (!isText || item.ticking || isTick(item, control)) continue;
    if (item.name.length > LONGEST_CAPTION || /[.!…]$/.test(item.name) || !isRecognisable(item.name)) continue;
    if (item.place.label) return item;
    // A heading names the one field of its section, and not the first of many.
    const section = closest(item.el, (el) => holds(el, control.el));
    const next = items.slice(index + 1, index + FARTHEST_CAPTION).find(isFieldItem);
    const isShared = next && holds(section, next.el) && ![next, control].some((one) => one.role === "slider");
    if (!isShared && section !== document.body) found ??= item;
    if (isHeading) break;
  }
  return found;
}

function nameFromSurroundings(items, index, beside) {
  const item = items[index];
  const isField = isFieldItem(item);
  const inCell = item.el.closest("td, [role=gridcell], [role=cell]");
  const heading = inCell && columnHeading(item.el);
  const candidates = beside.filter((text) => text && !isTick(text, item) && !(heading && !inCell.contains(text.el)));
  const above = () => isField && !heading && captionAbove(items, index);
  const near = () => candidates.find((text) => couldCaption(text, item));
  item.caption = item.role === "slider" ? above() || near() : near() || above();
  const before = items[index - 1];
  // A file input is often laid over the button that a person sees.
  if (item.role === "file" && before?.role === "button" && before.el.parentElement === item.el.parentElement) item.caption ||= before;
  const own = item.role === "combobox" && !FIELD_TAGS.has(item.el.localName) ? item.state.value : "";
  const name = item.caption?.name || (isField ? heading || own || item.icon : item.icon || heading);
  item.isHinted = !name;
  return name || (item.role === "listbox" ? "" : hintedName(item.el));
}

// The titles of the regions around `el`, and the heading that it stands under, inside `container`.
function sectionTitles(container, items, index) {
  const { el } = items[index];
  const titles = [];
  for (let at = parentOf(el); at && holds(container, at); at = parentOf(at)) if (at.matches(REGION)) titles.push(givenName(at));
  for (let at = index - 1; at >= Math.max(0, index - FARTHEST_HEADING) && holds(container, items[at].el); at--) {
    if (items[at].place.role === "heading" && !items[at].ticking && items[at].name !== items[index].name) return [items[at].name, ...titles];
  }
  return titles;
}
