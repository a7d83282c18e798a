// Native selects, and the widgets that are drawn in their place.

function selectFor(el) {
  const own = el.control || el.closest("select");
  if (own) return own.localName === "select" ? own : null;
  if (api.roleOf(el)) return null;
  const inside = descendants(el).filter((inner) => inner.localName === "select");
  return inside.length === 1 ? inside[0] : null;
}

function widgetFor(select) {
  if (api.standInFor(select) === select) return null;
  const isWidget = (el) => /combobox|listbox/.test(api.roleOf(el)) && el.localName !== "select" && isShown(el);
  const beside = [select.nextElementSibling, select.previousElementSibling].filter(Boolean);
  const around = [...ancestors(select, 2), ...beside.flatMap((el) => [el, ...descendants(el)])];
  return around.find(isWidget) || api.standInFor(select);
}

function inspectSelect(el) {
  const select = selectFor(el);
  const options = select?.options || el.list?.options;
  if (!options) return null;
  const widget = select && widgetFor(select);
  return {
    select: select && api.describe(select),
    widget: widget ? api.describe(widget) : null,
    multiple: Boolean(select?.multiple),
    rows: Array.from(options, (option, place) => ({
      label: squash(option.label || option.value),
      value: option.value,
      disabled: option.matches(":disabled"),
      place,
    })).filter(({ place }) => !options[place].hidden),
  };
}

function choose(select, places) {
  api.focus(select);
  if (select.multiple) for (const option of select.options) option.selected = places.includes(option.index);
  else select.selectedIndex = places[0];
  announceChange(select);
}

const chosen = (select) => Array.from(select.selectedOptions, (option) => squash(option.label || option.value));

function mayOpenList(el) {
  if (el.matches("[role=combobox], [role=listbox], [aria-haspopup], [aria-expanded]")) return true;
  return !leavesOnClick(el) && !/checkbox|radio|switch|slider|file/.test(api.roleOf(el)) && el.type !== "password";
}
