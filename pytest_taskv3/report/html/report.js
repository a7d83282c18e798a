"use strict";
// Text reaches the document through `append` alone, so it can never become markup.

const byId = (id) => document.getElementById(id);
const dataOf = (id) => JSON.parse(byId(id).textContent);
const plural = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

const tag = (text, tone = text) => el("span", { className: `tag ${tone}` }, text);
const overview = dataOf("overview");
const { runs } = overview;
const MARKS = { passed: "✓", failed: "✕", skipped: "–", capped: "!" };
const LABELS = {
  task: "goal", view: "planner", say: "says", thought: "thinks", note: "note to the model",
  firing: "guard", retry: "request failed", end: "end",
};

// One run

function picture(step) {
  const src = byId(`image-${step.image}`).textContent;
  const frame = el("span", { className: "picture" }, el("img", { alt: "", loading: "lazy", src }));
  if (step.box) {
    const target = frame.appendChild(el("span", { className: "target" }));
    ["left", "top", "width", "height"].forEach((side, at) => (target.style[side] = `${step.box[at]}%`));
  }
  return frame;
}

function zoom(shots, at) {
  const dialog = byId("zoom");
  const caption = el("p", {}, `${at + 1} of ${shots.length}: ${shots[at].title}`);
  const close = el("button", {}, "Close");
  dialog.replaceChildren(el("form", { method: "dialog" }, caption, el("kbd", {}, "← →"), close), picture(shots[at]));
  dialog.onkeydown = ({ key }) => {
    const next = at + { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (shots[next]) zoom(shots, next);
  };
  if (!dialog.open) dialog.showModal();
  close.focus();
}

// A changed line, with the words that differ from its counterpart marked.
function changedCell(line, other, className) {
  if (!line) return el("td");
  if (!other) return el("td", { className }, line);
  const [ours, theirs] = [line, other].map((text) => text.split(/([^\p{L}\p{N}.$€£])/u));
  const most = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < most && ours[head] === theirs[head]) head++;
  while (head + tail < most && ours.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const part = (start, end) => ours.slice(start, end).join("");
  const end = ours.length - tail;
  return el("td", { className }, part(0, head), el("mark", {}, part(head, end)), part(end));
}

function table(className, columns, rows) {
  const head = el("tr", {}, columns.map((name) => el("th", { scope: "col" }, name)));
  return el("table", { className }, el("thead", {}, head), el("tbody", {}, rows.map((cells) => el("tr", {}, cells))));
}

function sideBySide(rows) {
  const cells = ([mark, then, now]) => {
    if (mark === "…") return el("td", { colSpan: 2 }, then);
    if (mark === "=") return [el("td", {}, then), el("td", {}, now)];
    return [changedCell(then, now, "gone"), changedCell(now, then, "added")];
  };
  return table("sides", ["Recorded", "Now"], rows.map(cells));
}

function titleOf(step) {
  const label = LABELS[step.kind];
  if (label) return el("h3", {}, tag(label, step.kind), step.title);
  const [tool] = step.title.split(step.kind === "drift" ? ":" : " ");
  return el("h3", {}, step.healed && tag("healed"), el("b", {}, tool), step.title.slice(tool.length));
}

function card(step, shots) {
  const words = el("div", { className: "words" },
    titleOf(step),
    step.details.map((line) => el("p", {}, line)),
    step.rows && sideBySide(step.rows),
    step.saw && el("details", {}, el("summary", {}, "The page as text"), el("pre", {}, step.saw)));
  const at = shots.indexOf(step);
  const shot = at >= 0 && el("button",
    { className: "shot", ariaLabel: `Enlarge the screenshot of ${step.title}`, onclick: () => zoom(shots, at) },
    picture(step));
  return el("div", { className: "card" }, words, shot);
}

function stepItem(step, previous, shots) {
  const turn = step.turn > 0 && step.turn !== previous?.turn && el("span", { className: "turn", title: `Turn ${step.turn}` }, `${step.turn}`);
  return el("li", { className: `${step.kind} ${step.state ?? ""}`, tabIndex: -1 }, turn, card(step, shots));
}

// A picture is left out if it repeats the one before, or the next has it with a target outlined.
function stepsWithPictures(steps) {
  const pictured = steps.filter((step) => step.image);
  const isRepeat = ({ image }, before, next) => image === before?.image || (next?.box && image === next.image);
  return pictured.filter((step, at) => step.box || step.kind === "drift" || !isRepeat(step, pictured[at - 1], pictured[at + 1]));
}

function timeline(steps) {
  const shots = stepsWithPictures(steps);
  const items = steps.map((step, at) => stepItem(step, steps[at - 1], shots));
  const frame = (step) => {
    const item = items[steps.indexOf(step)];
    const onclick = () => (item.scrollIntoView(), item.focus());
    const className = step.kind === "drift" ? "drift" : step.state;
    return el("button", { className, onclick, tabIndex: -1 }, picture(step), el("small", {}, step.title));
  };
  return [shots.length > 1 && el("div", { className: "film" }, shots.map(frame)), el("ol", { className: "timeline" }, items)];
}

const box = (tone, title, open, body) => el("details", { className: `box ${tone}`, open }, el("summary", {}, title), body);
const howTag = (run) => tag(run.how, run.how.split(" ").at(-1));

function showRun(run) {
  const { steps = [], accepted = [], message, warning } = dataOf(run.key);
  const facts = [
    run.status, plural(run.turns, "turn"), run.by && `answered by ${run.by}`,
    run.spent && `spent ${run.spent}`, run.saved && `saved ${run.saved}`,
  ];
  const change = (line) => el("pre", { className: { "-": "gone", "+": "added" }[line[0]] ?? "" }, line);
  const cause = overview.causes.find(({ signature }) => signature === run.cause);
  const drift = steps.find((step) => step.kind === "drift");
  const shared = cause?.tests > 1 ? ` (one cause in ${cause.tests} tests)` : "";
  return [
    el("h2", {}, run.goal || "No run began"),
    el("p", { className: "test" }, run.test),
    el("p", { className: "tags" }, tag(run.verdict), run.goal && [howTag(run), facts.filter(Boolean).join(" · ")]),
    warning && el("p", { className: "box firing" }, warning),
    drift && el("div", { className: "drift" }, card(drift, stepsWithPictures(steps))),
    message && box("failed", `${drift ? "How to mend it" : "Why it failed"}${shared}`, !drift, el("pre", {}, message)),
    accepted.length > 0 && box("healed", "Healing accepted (- gone, + new, ~ moved)", true, accepted.map(change)),
    ...timeline(steps),
  ];
}

function showRates() {
  const rows = overview.rates.map((cells) => cells.map((text) => el("td", {}, text)));
  return rows.length > 0 && box("live", "Pass rates", ratesOpen, table("rates", overview.columns, rows));
}

// The list

const FILTERS = {
  All: () => true,
  Failed: (run) => run.verdict === "failed",
  Healed: (run) => run.how === "healed",
  Recorded: (run) => run.how === "recorded",
  "Guard fired": (run) => run.firings.length > 0,
};
let filter = "All";
let current = null;
let ratesOpen = overview.rates.length <= 6;

function listItem(run, at) {
  run.hash = `#${at + 1}`;
  const guards = [...new Set(run.firings)].map((guard) => tag(guard, "firing"));
  const tags = [run.goal && !["replayed", "live"].includes(run.how) && howTag(run), ...guards].filter(Boolean);
  run.link = el("a", { href: run.hash, title: run.test, tabIndex: -1 },
    el("span", { className: `mark ${run.verdict}`, role: "img", ariaLabel: run.verdict }, MARKS[run.verdict]),
    el("b", {}, run.test.slice(run.test.indexOf("::") + 2).replace(/\[chromium\]$|(?<=\[)chromium-/, "")),
    el("small", {}, run.goal),
    tags.length > 0 && el("span", { className: "tags" }, tags));
  return el("li", {}, run.link);
}

const listed = () => runs.filter((run) => !run.link.parentNode.hidden);

function select(run) {
  if (run && run === current) return;
  if (current) Object.assign(current.link, { ariaCurrent: null, tabIndex: -1 });
  current = run;
  const main = byId("run");
  ratesOpen = main.querySelector("details.live")?.open ?? ratesOpen;
  const parts = run ? showRun(run) : [el("p", {}, runs.length ? "No run matches." : "No agent test ran.")];
  main.replaceChildren(...[showRates(), ...parts].filter(Boolean));
  main.scrollTop = 0;
  if (!run) return;
  Object.assign(run.link, { ariaCurrent: "true", tabIndex: 0 });
  run.link.scrollIntoView({ block: "nearest" });
  history.replaceState(null, "", run.hash);
}

function applyFilters() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const [guard, cause] = [byId("guard").value, byId("cause").value];
  for (const run of runs) {
    const text = [run.test, run.goal, run.status, run.how, run.by, ...run.firings].join(" ").toLowerCase();
    const fits = FILTERS[filter](run) && words.every((word) => text.includes(word));
    run.link.parentNode.hidden = !(fits && (!guard || run.firings.includes(guard)) && (!cause || run.cause === cause));
  }
  for (const chip of byId("chips").children) chip.ariaPressed = chip.value === filter;
  const shown = listed();
  byId("count").textContent = `${shown.length} of ${plural(runs.length, "run")}`;
  const wanted = shown.find((run) => run.hash === location.hash);
  select(wanted ?? shown[0]);
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, select, dialog")) return;
  const arrows = event.target.closest("#runs") ? { ArrowDown: 1, ArrowUp: -1 } : {};
  const move = { j: 1, k: -1, ...arrows }[event.key];
  if (event.key === "/") byId("search").focus();
  else if (move) {
    const shown = listed();
    select(shown[shown.indexOf(current) + move] ?? current);
    current?.link.focus();
  } else return;
  event.preventDefault();
}

function offer(menu, options) {
  menu.append(...options.map(([value, text]) => el("option", { value }, text)));
  menu.hidden = options.length === 0;
  menu.onchange = applyFilters;
}

function start() {
  const verdicts = Object.keys(MARKS).filter((verdict) => overview.tests[verdict]);
  byId("verdicts").append(...verdicts.map((verdict) => tag(`${overview.tests[verdict]} ${verdict}`, verdict)));
  byId("headline").append([overview.headline, overview.notice].filter(Boolean).join(". "));
  byId("runs").append(...runs.map(listItem));
  for (const [value, fits] of Object.entries(FILTERS)) {
    const number = runs.filter(fits).length;
    const onclick = () => ((filter = value), applyFilters());
    if (number) byId("chips").append(el("button", { value, onclick }, `${value} ${number}`));
  }
  offer(byId("guard"), [...new Set(runs.flatMap((run) => run.firings))].sort().map((guard) => [guard, guard]));
  offer(byId("cause"), overview.causes.map((cause) => [cause.signature, `${cause.tests} × ${cause.text.slice(0, 90)}`]));
  byId("search").oninput = applyFilters;
  byId("theme").onclick = () => {
    const { dataset } = document.documentElement;
    const now = dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
    dataset.theme = now === "dark" ? "light" : "dark";
  };
  byId("zoom").onclick = ({ target, currentTarget }) => target.closest("form") || currentTarget.close();
  addEventListener("hashchange", applyFilters);
  addEventListener("keydown", onKey);
  applyFilters();
}

start();
