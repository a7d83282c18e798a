// Changes to the DOM, and which of them are only text that ticks by itself.

const CLOCK_LIKE = /\d:\d\d|\d ?(s|secs?|seconds?)\b/i;
const LONGEST_TICKING_TEXT = 80;
const RENDER_LAG_MS = 30;

const changes = { count: 0, unpainted: false, anyTicks: false };
const ticks = new WeakMap();
const shadowRoots = new Set();
const watchedRoots = new WeakSet();
const observer = new MutationObserver(noteMutations);

function watch(root) {
  if (watchedRoots.has(root)) return;
  watchedRoots.add(root);
  if (root !== document) shadowRoots.add(new WeakRef(root));
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterDataOldValue: true });
}

function takeMutations() {
  const records = observer.takeRecords();
  if (records.length) noteMutations(records);
}

function noteMutations(records) {
  // A framework renders a moment after the timer that changed its state.
  const { running, latest, inputs } = pulse;
  const lagging = latest?.inputs === inputs && now() - latest.firedAt < RENDER_LAG_MS;
  const series = running || (lagging ? latest : null);
  if (series) series.idleRuns = 0;
  if (series?.repeats) {
    for (const record of records) noteTick(record, series, series === running || series.delay >= 200);
    if (!isAwaited(series)) return;
  }
  changes.count++;
  awaitPaint();
}

// Scroll events and the resize and intersection observers run with the next frame.
function awaitPaint() {
  if (changes.unpainted) return;
  changes.unpainted = true;
  nativeFrame(() => (changes.unpainted = false));
}

function noteTick(record, series, surelyBySeries) {
  if (record.type === "attributes") return;
  const text = (nodes) => Array.from(nodes, (node) => node.textContent).join("");
  const edited = record.type === "characterData";
  const el = edited ? record.target.parentNode : record.target;
  const before = edited ? record.oldValue : text(record.removedNodes);
  const after = edited ? record.target.data : text(record.addedNodes);
  if (!el || before === after || after.length > LONGEST_TICKING_TEXT) return;
  const shape = (value) => value.replace(/\d+/g, "0");
  if (shape(before) !== shape(after)) return;
  const around = el.parentNode?.textContent ?? "";
  const isClock = surelyBySeries && CLOCK_LIKE.test(around.length > LONGEST_TICKING_TEXT ? after : around);
  const last = ticks.get(el);
  const again = last?.series === series && last.inputs === pulse.inputs && last.run !== series.runs;
  const sure = isClock || again || isTicking(el);
  ticks.set(el, { series, sure, inputs: pulse.inputs, run: series.runs, at: now() });
  series.isClock ||= isClock;
  series.counts ||= sure;
  changes.anyTicks ||= sure;
}

// A number that has stopped, as at the end of a count-up, is ordinary text again.
function isTicking(el) {
  const tick = ticks.get(el);
  if (!tick?.sure || !tick.series.pending) return false;
  return now() - tick.at < 2.5 * Math.max(1000, tick.series.delay);
}

// How long until a young interval shows whether the time on the page is a running clock.
function untilFirstTick(items) {
  let wait = 0;
  for (const series of timers.values()) {
    if (series.repeats && !series.isClock && series.delay >= 100 && series.delay <= 1000) {
      wait = Math.max(wait, series.born + 1100 - now(), series.runs ? 0 : 1);
    }
  }
  if (wait <= 0) return 0;
  const unsure = (item) =>
    !item.ticking && item.name.length <= LONGEST_TICKING_TEXT && CLOCK_LIKE.test(item.name);
  return items.some(unsure) ? wait : 0;
}

watch(document);
listen("scroll", awaitPaint, { capture: true, passive: true });
intercept(Element.prototype, "attachShadow", (native, self, args) => {
  const root = Reflect.apply(native, self, args);
  watch(root);
  return root;
});
