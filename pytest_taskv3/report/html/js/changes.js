// A change, as the terminal and `taskv3 review` have it: its id, its kind and its two lines.

const waitingTests = new Map(overview.waiting.tests.map(([id, tests]) => [id, new Set(tests)]));

// A line, with the words that differ from its counterpart marked.
function marked(line, other) {
  if (!other) return line;
  const [ours, theirs] = [line, other].map((text) => text.split(/([^\p{L}\p{N}.$€£])/u));
  const most = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < most && ours[head] === theirs[head]) head++;
  while (head + tail < most && ours.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const part = (start, end) => ours.slice(start, end).join("");
  const end = ours.length - tail;
  return [part(0, head), el("mark", {}, part(head, end)), part(end)];
}

function changedLines({ before, after, isGrave }) {
  const line = (className, label, text) => el("p", { className }, el("small", {}, label), el("code", {}, text));
  if (before === after) return el("div", { className: "lines" }, line("moved", "moved", after));
  return el("div", { className: "lines" },
    before && line("gone", after ? "was" : "gone", marked(before, after)),
    // Green would make a new error look welcome.
    after && line(isGrave ? "changed" : "added", before ? "now" : "new", marked(after, before)));
}

function command(words) {
  const text = words + overview.waiting.flag;
  const code = el("code", {}, text);
  const onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
    } catch {
      // A report that is served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(code);
      copy.textContent = "Selected";
    }
  };
  const copy = el("button", { ariaLabel: `Copy ${text}`, onclick, onblur: () => (copy.textContent = "Copy") }, "Copy");
  return el("p", { className: "command" }, code, copy);
}

function changeHeading(id) {
  const { kind, where, isGrave } = overview.changes[id];
  return [el("code", { className: "id" }, id), tag(kind, isGrave ? "failed" : "live"), where && el("span", {}, `on ${where}`)];
}

function changeBlock(id, ...more) {
  return el("div", { className: "change" }, el("p", { className: "tags" }, changeHeading(id)), changedLines(overview.changes[id]), more);
}

const isWaitingIn = (run, id) => !run.attempt && waitingTests.get(id)?.has(run.test);
const textOfChange = (id) => [id, ...["kind", "where", "before", "after"].map((key) => overview.changes[id][key])].join(" ");
