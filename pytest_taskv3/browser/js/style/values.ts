// An element's own style, as values that are the same under any system font and on any machine.

import { attribute } from "../base/dom.ts";
import { words } from "../base/text.ts";
import { isFixedLength } from "../read/generated.ts";
import { refitted } from "./passing.ts";

export type Values = Record<string, string>;
/** In place of a value that is not compared. */
export const ANY = "*";

// Each property with its initial value, which is left out.
const table = (text: string) => text.split("; ").map((entry) => entry.split(": "));
const BOX = table(
  "position: static; opacity: 1; background-color: rgba(0, 0, 0, 0); background-image: none; mask-image: none; border-width: 0px; border-radius: 0px; " +
  "outline-style: none; box-shadow: none; filter: none; text-decoration-line: none; vertical-align: baseline",
);
const BLOCK = table(
  "float: none; clear: none; box-sizing: content-box; overflow: visible; aspect-ratio: auto; column-count: auto; clip-path: none; rotate: none; scale: none; translate: none",
);
const CONTAINER = table("justify-content: normal; align-items: normal; align-content: normal; gap: normal");
const FLEX = table("flex-direction: row; flex-wrap: nowrap");
const GRID = table("grid-auto-flow: row; grid-auto-rows: auto; grid-auto-columns: auto; grid-template-areas: none; justify-items: normal");
const ITEM = table("flex: 0 1 auto; order: 0; align-self: auto; z-index: auto");
const GRID_ITEM = table("grid-area: auto; justify-self: auto");
const SHAPE = table("fill: ; stroke: none; opacity: 1; fill-opacity: 1");
/** These count only where the property, the `display` or the tag that they stand under is there. */
const DETAILS = new Map(Object.entries({
  "position": "z-index: auto; clip: auto; backdrop-filter: none",
  "background-image": "background-size: auto; background-position: 0% 0%; background-repeat: repeat; background-clip: border-box",
  "mask-image": "mask-size: auto; mask-position: 0% 0%; mask-repeat: repeat",
  "border-width": "border-style: ; border-color: ",
  "outline-style": "outline-width: ; outline-color: ; outline-offset: 0px",
  "text-decoration-line": "text-decoration-style: solid; text-decoration-color: ",
  "overflow": "text-overflow: clip; -webkit-line-clamp: none; -webkit-box-orient: horizontal",
  "stroke": "stroke-width: 1px; stroke-dasharray: none; stroke-opacity: 1",
  "list-item": "list-style-type: disc; list-style-position: outside; list-style-image: none",
  "table": "border-collapse: separate; border-spacing: 0px; table-layout: auto; caption-side: top",
  "img": "object-fit: fill; object-position: 50% 50%",
  "input": "appearance: none; accent-color: auto",
  "progress": "appearance: none; accent-color: auto",
  "select": "appearance: none",
  "textarea": "resize: none",
}).map(([name, text]) => [name, table(text)]));
// `getComputedStyle` gives these as they were laid out, which depends on the font.
const SPACING = table("margin: 0px; padding: 0px");
const SIZE = table("width: auto; height: auto; min-width: auto; min-height: auto; max-width: none; max-height: none; transform: none");
const TRACKS = table("grid-template-columns: none; grid-template-rows: none");
const INSET = table("inset: auto");
/** `INHERITED` in page/styles.py. */
const FONT = "font-family font-size font-weight font-style font-variant-caps".split(" ");
const TEXT = "color visibility text-align text-transform text-indent text-shadow letter-spacing white-space overflow-wrap word-break direction color-scheme".split(" ");

/** `_ATTRIBUTES` in page/style_diff.py. */
const ATTRIBUTES = new Map([["td", ["colspan", "rowspan"]], ["th", ["colspan", "rowspan"]], ["ol", ["start"]]]);
const REPLACED = words("img svg canvas video iframe input select textarea button");
const GEOMETRY = /^(?:(?:min-|max-)?(?:width|height)|transform|translate|scale|clip-path|background-position|grid-template-\w+|margin|padding|flex|inset)/;
const LARGEST_ICON = 24;

export function ownValues(el: Element, style: CSSStyleDeclaration, pseudo: string, around: string) {
  const { display } = style;
  const values: Values = display === "inline" ? {} : { display };
  const take = (entries: string[][] = [], map?: StylePropertyMapReadOnly) => {
    for (const entry of entries) {
      const value = map ? map.get(entry[0])?.toString() : style.getPropertyValue(entry[0]);
      if (value === entry[1] || !value) continue;
      values[entry[0]] = value;
      take(DETAILS.get(entry[0]));
    }
  };
  if (el.ownerSVGElement) return take(SHAPE), values;
  if (display === "contents") return values;
  const isBox = display !== "inline" || (!pseudo && REPLACED.has(el.localName));
  take(BOX);
  if (isBox) take(BLOCK);
  if (/flex|grid/.test(display)) take([...CONTAINER, ...(display.endsWith("flex") ? FLEX : GRID)]);
  if (/flex|grid/.test(around)) take(around.endsWith("flex") ? ITEM : [...ITEM, ...GRID_ITEM]);
  take(DETAILS.get(display) ?? DETAILS.get(pseudo || el.localName));
  for (const name of pseudo ? [] : ATTRIBUTES.get(el.localName) ?? []) if (Number(attribute(el, name)) > 1) values[name] = String(Number(attribute(el, name)));
  if (pseudo) {
    take(SPACING);
    if (isBox) take(SIZE.filter(([name]) => !name.startsWith("min")));
    for (const side of ["width", "height"]) {
      const pixels = parseFloat(values[side]);
      // Anything larger that no rule asks for takes its size from the element's text.
      if (pixels > LARGEST_ICON && !isFixedLength(el, style, pixels)) values[side] = ANY;
    }
    // Such as the knob of a switch. Its top may depend on how a text is wrapped.
    if (values.position === "absolute") values.left = Math.abs(parseFloat(style.left)) <= 2 * LARGEST_ICON ? style.left : ANY;
  } else if (el.computedStyleMap) {
    const map = el.computedStyleMap();
    const laidOut = [SPACING, isBox && SIZE, values.position && INSET, display.endsWith("grid") && TRACKS];
    for (const entries of laidOut) if (entries) take(entries, map);
    // A height overrules the rows.
    if (el.localName === "textarea" && !values.height) values.rows = el.value && refitted.has(el) ? ANY : String((el as HTMLTextAreaElement).rows);
  }
  return values;
}

/** `parent` is given back as it is where the element has the same values. */
export function inheritedValues(el: Element, style: CSSStyleDeclaration, pseudo: string, parent: Values) {
  let values = parent;
  const note = (name: string, value: string) => void (value !== values[name] && (values = { ...values, [name]: value }));
  for (const name of TEXT) note(name, style.getPropertyValue(name));
  const { font } = style;
  if (font && font === parent.font) return values;
  note("font", font);
  // Each system has its own names for the fonts that a page gets if it asks for none.
  const usual = (value: string) => value.replace(/^("Times New Roman"|Times)$/, "serif").replace(REPLACED.has(el.localName) ? /^(Arial|system-ui)$/ : /^$/, "sans-serif");
  for (const name of FONT) note(name, usual(style.getPropertyValue(name)));
  if (values["font-family"] !== parent["font-family"]) note("web-font", stateOfFont(values["font-family"]));
  // Only this way gives a line height with no unit as it was written.
  if (!pseudo) note("line-height", String(el.computedStyleMap?.().get("line-height") ?? style.lineHeight));
  else if (values["font-size"] === parent["font-size"] && font.split(" / ")[1] !== parent.font.split(" / ")[1]) note("line-height", style.lineHeight);
  return values;
}

// The later families of a list are fallbacks, which may be the machine's own.
function stateOfFont(families: string) {
  const plain = (name: string) => name.replace(/["']/g, "").trim().toLowerCase();
  const first = plain(families.split(",")[0]);
  const states = [...document.fonts].filter(({ family }) => plain(family) === first).map(({ status }) => status);
  if (states.includes("loading")) return "loading";
  return !states.length || (states.includes("error") && !states.includes("loaded")) ? "none" : "loaded";
}

/**
 * Leaves out the lengths that a script has set, since it may have measured text to get them.
 * `lengths` are those that it keeps in the variables of the ancestors, and the result has the element's too.
 */
export function leaveOutMeasured(el: Element, values: Values, lengths: string[]) {
  const { style } = el;
  const isScripted = style?.length && attribute(el, "style") === style.cssText;
  for (const name of style?.length ? style : []) {
    const value = style!.getPropertyValue(name);
    if (!/\.\d{3}/.test(value) && !(isScripted && /\dpx/.test(value))) continue;
    const whole = name.replace(/^(top|right|bottom|left)$/, "inset").match(GEOMETRY)?.[0];
    const isSpacingAllRound = /margin|padding/.test(name) && style!.getPropertyValue(whole ?? "");
    if (whole && !isSpacingAllRound) values[whole] = ANY;
    else if (name.startsWith("--") && parseFloat(value)) lengths = [...lengths, `${parseFloat(Math.abs(parseFloat(value)).toPrecision(6))}px`];
  }
  for (const name in lengths.length ? values : {}) {
    if (GEOMETRY.test(name) && values[name].match(/[\d.]+px/g)?.some((length) => lengths.includes(length))) values[name] = ANY;
  }
  return lengths;
}
