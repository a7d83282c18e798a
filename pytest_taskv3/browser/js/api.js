// What Python calls. Functions that take an element are given it by its id.

const documentId = Array.from(crypto.getRandomValues(new Uint32Array(2))).join("-");
const stringify = JSON.stringify;

function boxOfItem(item) {
  let box = boxOf(item.state && !isShown(item.el) ? standInFor(item.el) || item.el : item.el);
  if (item.first) {
    const range = new Range();
    range.setStartBefore(item.first);
    range.setEndAfter(item.last);
    if (!range.collapsed) box = range.getBoundingClientRect();
  }
  return inViewport(box) ? [box.x, box.y, box.width, box.height] : undefined;
}

function isReachable({ el }) {
  return [el, standInFor(el)].some((surface) => surface && clearPointOn(surface, el));
}

function exported(item, withBoxes) {
  const { role, name, id, state, within, near } = item;
  const box = withBoxes ? boxOfItem(item) : undefined;
  return {
    role, name, id, state, within, near, box,
    ticking: item.ticking,
    scrolls: item.scrolls || undefined,
    unmet: item.unmet || undefined,
    in_dialog: item.place.dialog ? true : undefined,
    hints: id && since(2) ? hintsOf(item.el) : undefined,
    unordered: item.place.unordered,
    reachable: box && id ? isReachable(item) : undefined,
  };
}

// A reading `aside` is in another format than the run's, which the tools must go on seeing.
async function read({ format, aside, unordered, ...options }) {
  const before = [observationFormat, lastItems];
  observationFormat = format;
  unorderedCss = since(2) ? unordered.join(",") : "";
  try {
    return await readPage(options);
  } finally {
    if (aside) [observationFormat, lastItems] = before;
  }
}

async function readPage({ ignore, everything, budget, boxes, holdClock, brisk, replaying, findings }) {
  const asked = now();
  skipsAnimations = replaying && since(2);
  if (since(2)) adoptDocument();
  listenAgain();
  if (since(2)) trackFakeTimers();
  runClock(true);
  if (budget) await (brisk ? drain(budget) : settle(budget));
  const began = now();
  let items = everything ? walkPage([]) : readItems(ignore);
  ignoredCss = ignore.join(",");
  for (let round = 0; budget && !brisk && round < 24 && untilFirstTick(items); round++) {
    await pause(50);
    items = readItems(ignore);
  }
  runClock(!holdClock);
  const seen = [...pendingEvents];
  if (budget) pendingEvents.clear();
  return {
    document: documentId, url: location.href, title: squash(document.title), pending_events: seen,
    missed: press.missed ? [documentId] : [], ready: document.readyState !== "loading",
    activity: since(2) && !everything ? activityOf(items) : undefined,
    items: items.map((item) => exported(item, boxes)),
    findings: findings && window === top ? findingsIfAny(findings) : undefined,
    waited: (began - asked) / 1000, cost: (now() - began) / 1000,
  };
}

// If they cannot be had, the page is still read. Python then asks for them alone, and sees why.
function findingsIfAny(options) {
  try {
    return api.findings(options);
  } catch {}
}

function plainText({ name, ticking, state }) {
  return typeof state?.value === "string" ? `${ticking || name}: ${state.value}` : ticking || name;
}

function byText(wanted) {
  const found = lastItems.filter((item) => item.name === wanted || item.name.split(" | ").includes(wanted));
  return found.map(({ el, id, place }) => {
    if (id || !place.inRow) return el;
    const row = el.closest("tr, [role=row]") || el;
    return [...row.querySelectorAll("*")].findLast((cell) => squash(cell.textContent) === wanted) || el;
  });
}

function describe(el) {
  const role = roleOf(el);
  const name = givenName(el) || (isEditor(el) || concealed.has(el) ? "" : textOf(el)) || fallbackName(el);
  return { document: documentId, id: idOf(el), role: role || "element", name, state: role ? stateOf(el, role) : {} };
}

function find({ css, text }) {
  let found;
  try {
    found = css ? queryAll(css) : [...new Set(byText(since(2) ? squash(text) : text))];
  } catch {
    return null;
  }
  const shown = found.filter((el) => isShown(el) || standInFor(el));
  const named = shown.length ? shown : found;
  return { shown: shown.length, total: found.length, items: named.slice(0, 5).map(describe) };
}

const api = {
  // For functions that are run on an element.
  childrenOf, queryAll, elementAt, focused, idOf, elementOf,
  textOf, givenName, labelsOf, referenced, roleOf, stateOf, valueOf, isDisabled, standInFor, editorAround, mayHearKeys, describe, since,
  settle, pause, nextFrame, stringify, documentId,
  conceal: (el, hidden = true) => void (hidden ? concealed.add(el) : concealed.delete(el)),

  read, find, isBusy, watchMessages, mayGoAway, fireTimers, pinClock, shiftClock, calendarTexts, throughFrame, screenArea,
  realTime: () => NativeDate.now(),
  hasOwnClock: () => clock.pinned !== null || "__pwClock" in window,
  releaseClock: () => runClock(true),
  scrollPage: (options) => scrollContent(null, options),
  scrollAround: scrollContent,
  hasRoom: (el, { axis, sign }) => hasRoom(el, AXES[axis], sign),
  invalidSelectors: (selectors) => selectors.filter((css) => find({ css }) === null),
  pageMarkup: () => markupOf(document.body || document.documentElement),
  markup: markupOf,
  textWithin: (el) => lastItems.filter((item) => holds(el, item.el)).map(plainText),
  itemsBefore: (el) => Math.max(0, lastItems.findIndex((item) => holds(el, item.el))),
  isToggle: (el) => TOGGLE_ROLES.has(roleOf(el.control || el)),
  isVisible: (el) => isShown(el) || Boolean(standInFor(el)),
  // As `aim` would find it at once, with no scrolling.
  isInReach(el) {
    labelIndex = new Map();
    return window === top && isShown(el) && hasArea(el) && Boolean(clearPointOn(el, el));
  },
  focus(el) {
    runClock(true);
    el.focus();
    return holds(el, focused()) || el.contains(document.activeElement);
  },
  async aim(el, options) {
    runClock(true);
    const { accepts, ...found } = await aim(el, options);
    if (options.guard) Object.assign(press, { accepts, at: found, missed: false });
    const toggle = el.localName === "label" && el.control && isNativeToggle(el.control) ? idOf(el.control) : null;
    return { ...onScreen(found), blockers: blockersOf(el), tag: el.localName, toggle };
  },
};

Object.defineProperty(window, Symbol.for("taskv3"), { value: api });
