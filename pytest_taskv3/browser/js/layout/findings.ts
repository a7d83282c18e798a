// All that is measured of the layout. Frames of the same origin are measured in the same call.

import { boxOf } from "../base/dom.ts";
import { isShown } from "../base/visibility.ts";
import { chartsOf } from "./charts.ts";
import { layoutFaults, regionWidths } from "./faults.ts";
import { Survey } from "./survey.ts";

export function findingsOf({ ignore, layout, charts }) {
  if (!document.documentElement) return { faults: [], charts: [], widths: {} };
  const survey = new Survey(ignore.join(","));
  const found = {
    faults: layout ? layoutFaults(survey) : [],
    widths: layout ? regionWidths(survey) : {},
    charts: charts ? chartsOf(survey) : [],
  };
  for (const { el } of survey.pictures) {
    if (el.localName !== "iframe" || !el.contentDocument || !isShown(el)) continue;
    const inner = el.contentWindow[Symbol.for("taskv3")]?.findings({ ignore, layout, charts });
    const { x, y } = boxOf(el);
    for (const kind of ["faults", "charts"]) {
      for (const one of inner?.[kind] ?? []) found[kind].push({ ...one, box: one.box && [one.box[0] + x, one.box[1] + y, ...one.box.slice(2)] });
    }
  }
  return found;
}
