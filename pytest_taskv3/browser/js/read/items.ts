// What a reading is made of, and the latest one.

export const LONGEST_NAME = 140;

// The regions that the test ignores or takes in any order, and the items of the latest reading.
export const reading = { ignoredCss: "", unorderedCss: "", items: [] };
export const isIgnored = (el) => reading.ignoredCss !== "" && el.matches(reading.ignoredCss);

export function apartFromIcons(items) {
  const icons = items.filter((item) => item.isIcon);
  return icons.length ? [items.filter((item) => !item.isIcon), icons.map((item) => item.name).join(" ")] : [items];
}

// An item's `ticking` is its name with the numbers that tick as "#".
export function steadyName(name, texts) {
  let steady = name;
  for (const text of texts) if (text.ticking) steady = steady.replace(text.name, () => text.ticking);
  return steady === name ? undefined : steady;
}

export const isBroken = (item) => item.state?.broken;
export const isLandmark = (item) => item.role === "dialog" || item.role === "alert" || item.role === "status";
