// Text that ticks by itself, as a clock or a countdown does.

import { durations } from "../base/durations.ts";
import { now } from "../base/natives.ts";
import { TICK, numbersIn } from "../base/numbers.ts";
import type { Item } from "../read/items.ts";
import { type Series, pulse, timers } from "./series.ts";

/** The last change of an element's numbers by a repeating timer. */
interface Tick {
  series: Series;
  sure: boolean;
  /** Which of the element's numbers changed, by their place in its text. */
  numbers: number[];
  inputs: number;
  run: number;
  at: number;
}

const CLOCK_LIKE = /\d:\d\d|\d ?(s|secs?|seconds?)\b/i;
const LONGEST_TICKING_TEXT = 80;

const ticks = new WeakMap<Node, Tick>();
export let anyTicks = false;

export function noteTick(record: MutationRecord, series: Series, surelyBySeries: boolean) {
  if (record.type === "attributes") return;
  const text = (nodes: NodeList) => Array.from(nodes, (node) => node.textContent).join("");
  const edited = record.type === "characterData";
  const el = edited ? record.target.parentNode : record.target;
  const before = edited ? record.oldValue! : text(record.removedNodes);
  const after = edited ? record.target.textContent! : text(record.addedNodes);
  if (!el || before === after || after.length > LONGEST_TICKING_TEXT) return;
  const shape = (value: string) => value.replace(/\d+/g, "0");
  if (shape(before) !== shape(after)) return;
  const around = el.parentNode?.textContent ?? "";
  const isClock = surelyBySeries && CLOCK_LIKE.test(around.length > LONGEST_TICKING_TEXT ? after : around);
  const last = ticks.get(el);
  const again = last?.series === series && last.inputs === pulse.inputs && last.run !== series.runs;
  const sure: boolean = isClock || again || isTicking(el);
  // After input, the same redraw may also carry a real change, such as a new total.
  const numbers = last?.sure && last.inputs !== pulse.inputs
    ? last.numbers
    : changedNumbers(el, edited ? record.target : record.addedNodes[0], before, after);
  if (sure && last?.run === series.runs && last.series === series) numbers.push(...last.numbers.filter((at) => !numbers.includes(at)));
  ticks.set(el, { series, sure, numbers, inputs: pulse.inputs, run: series.runs, at: now() });
  series.isClock ||= isClock;
  series.counts ||= sure;
  anyTicks ||= sure;
}

function textBeforeNode(el: Node, node: Node) {
  const range = new Range();
  range.setStart(el, 0);
  if (el.contains(node)) range.setEndBefore(node);
  return range.toString();
}

// Which of the numbers in the element's text changed, by their place in it.
function changedNumbers(el: Node, node: Node, before: string, after: string) {
  const first = numbersIn(textBeforeNode(el, node)).length;
  const old = numbersIn(before);
  return numbersIn(after).flatMap((number, at) => (number === old[at] ? [] : first + at));
}

// The node's text, with a mark for each number that ticks.
export function markTicks(node: Text, el: Node) {
  let at = numbersIn(textBeforeNode(el, node)).length;
  const { numbers } = ticks.get(el)!;
  return node.data.replace(/\d+/g, (number) => (numbers.includes(at++) ? TICK : number));
}

// A number that has stopped, as at the end of a count-up, is ordinary text again.
export function isTicking(el: Node) {
  const tick = ticks.get(el);
  if (!tick?.sure || !tick.series.pending) return false;
  return now() - tick.at < 2.5 * Math.max(durations.slowest_clock, tick.series.delay);
}

// How long until a young interval shows whether the time on the page is a running clock.
export function untilFirstTick(items: Item[]) {
  let wait = 0;
  for (const series of timers.values()) {
    if (series.repeats && !series.isClock && series.delay >= durations.fastest_clock && series.delay <= durations.slowest_clock) {
      wait = Math.max(wait, series.born + durations.slowest_clock + durations.paint - now(), series.runs ? 0 : 1);
    }
  }
  if (wait <= 0) return 0;
  const unsure = (item: Item) =>
    !item.ticking && item.name.length <= LONGEST_TICKING_TEXT && CLOCK_LIKE.test(item.name);
  return items.some(unsure) ? wait : 0;
}
