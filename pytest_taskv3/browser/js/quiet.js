// Waiting until the page has nothing more to do. Requests are watched from outside.

const RESTLESS_DOM_MS = 500;
const MOST_SKIPS = 4;
const LONGEST_BODY_READ_MS = 4000;
const MOVES_OR_REVEALS = /opacity|visibility|display|transform|translate|scale|height|width|top|left|right|bottom|margin|grid|clip/i;

const postTask = window.scheduler?.postTask?.bind(window.scheduler);

// Where scripts are off, as in a sandboxed frame, no callback is ever called.
const { EventTarget: ProbeTarget, Event: ProbeEvent } = window;
let runsScripts = false;

function probeScripts() {
  const probe = new ProbeTarget();
  probe.addEventListener("probe", () => (runsScripts = true));
  probe.dispatchEvent(new ProbeEvent("probe"));
}

probeScripts();

// A popup keeps the window of its first, blank document, and this script with it. No callback
// was called there, and the browser tells the listeners from that time of no later event.
let knownDocument = document;

function adoptDocument() {
  if (document === knownDocument) return;
  knownDocument = document;
  probeScripts();
  ownListeners.forEach((listener) => removeListener(...listener));
  listenAgain();
}

function pause(delay) {
  if (!runsScripts) return Promise.resolve();
  return postTask ? postTask(() => {}, { delay }) : new Promise((done) => nativeTimeout(done, delay));
}

const nextFrame = () => Promise.race([new Promise(nativeFrame), pause(100)]);

// Resolves after the tasks already queued, a framework's scheduled render among them.
function queueDrained() {
  if (!postTask) return pause(0).then(() => pause(0));
  return Promise.race([postTask(() => {}, { priority: "background" }), pause(100)]);
}

const bodyReads = new Set();
for (const name of ["json", "text", "blob", "arrayBuffer", "formData"]) {
  intercept(Response.prototype, name, (native, self, args) => {
    const read = { since: now(), url: self.url };
    bodyReads.add(read);
    return Reflect.apply(native, self, args).finally(() => bodyReads.delete(read));
  });
}

// What the page has set in motion that the browser will announce only a little later.
const pendingEvents = new Set();

function noteTarget(event, target) {
  const name = target || document.querySelector("base[target]")?.target;
  if (!name || /^_(self|top|parent)$/.test(name) || event.defaultPrevented) return;
  if (!document.getElementsByName(name).length) pendingEvents.add(name === "_blank" ? "tab" : "navigation");
}

function afterHandlers(type, note) {
  listen(type, (event) => {
    const path = event.composedPath();
    pause(0).then(() => note(event, path));
  }, true);
}

afterHandlers("click", (event, path) => {
  const link = path.find((el) => el.localName === "a" && /^(https?|blob|data):/.test(el.href));
  if (!link || event.defaultPrevented) return;
  if (link.hasAttribute("download")) pendingEvents.add("download");
  else noteTarget(event, link.target);
});
afterHandlers("submit", (event) =>
  noteTarget(event, event.submitter?.formTarget || attribute(event.target, "target")),
);
listen("beforeunload", () => pendingEvents.add("navigation"));
window.navigation?.addEventListener("navigate", (event) => {
  if (typeof event.downloadRequest === "string") pendingEvents.add("download");
});
const openedWindows = new WeakSet();
intercept(window, "open", (native, self, args) => {
  const opened = Reflect.apply(native, self, args);
  const isNew = opened ? opened.top === opened && opened !== top && !openedWindows.has(opened) : true;
  if (opened) openedWindows.add(opened);
  pendingEvents.add(isNew ? "tab" : "navigation");
  return opened;
});
intercept(window, "close", (native, self, args) => {
  pendingEvents.add("close");
  return Reflect.apply(native, self, args);
});

function runningAnimations() {
  const animations = document.getAnimations();
  for (const reference of shadowRoots) {
    const root = reference.deref();
    if (!root) shadowRoots.delete(reference);
    else animations.push(...root.getAnimations());
  }
  return animations.filter((animation) => animation.playState === "running" && animation.effect?.target);
}

// Ripples, floating labels and hover colours change nothing that is read or clicked.
function matters({ effect }) {
  const { endTime, localTime } = effect.getComputedTiming();
  const el = effect.target;
  if (!(endTime - localTime <= SHORT_TIMER_MS) || effect.pseudoElement) return false;
  const properties = effect.getKeyframes().flatMap(Object.keys).filter((name) => !/^(border|outline)/.test(name));
  if (!properties.some((name) => MOVES_OR_REVEALS.test(name))) return false;
  if (properties.includes("opacity") || properties.includes("visibility")) {
    if (el.textContent.trim() || el.matches("button, a")) return true;
  }
  if (el.closest("button, a, label, legend")) return false;
  return Boolean(el.textContent.trim() || el.querySelector("input, button, slot, iframe")) || boxOf(el).width >= innerWidth;
}

// On replay nobody is watching, so a slide or a fade is taken straight to its end.
let skipsAnimations = false;
let wasAnimating = false;

function skipAnimations() {
  const running = skipsAnimations ? runningAnimations().filter(matters) : [];
  for (const animation of running) if (animation.playbackRate) animation.finish();
  return running.length > 0;
}

function hasWorkUnderWay() {
  // Its end is announced with the next frame.
  if (skipAnimations()) return (changes.unpainted = true);
  if (document.readyState === "loading") return true;
  for (const series of timers.values()) if (isAwaited(series)) return true;
  for (const read of bodyReads) if (now() - read.since < LONGEST_BODY_READ_MS) return true;
  // An animation's end is announced with the frame that follows it.
  const animated = wasAnimating;
  wasAnimating = runningAnimations().some(matters);
  if (animated && !wasAnimating) changes.unpainted = true;
  return animated || wasAnimating;
}

async function settle(budget) {
  const start = now();
  let stillSince = start;
  for (let round = 0; now() - start < budget; round++) {
    // A test has stopped the page's clock, so no timer will fire.
    if (round > 8 && now() === start) return true;
    const seen = changes.count;
    if (changes.unpainted) {
      // A frame that is out of view is never painted.
      changes.unpainted = false;
      await nextFrame();
    }
    await queueDrained();
    if (hasWorkUnderWay()) {
      await pause(4);
      stillSince = now();
    } else if (changes.count === seen || now() - stillSince > RESTLESS_DOM_MS) {
      return true;
    }
  }
  return false;
}

// Replay knows what it is waiting for, so it only lets the work that is queued already be done.
async function drain(budget) {
  const start = now();
  for (let round = 0; document.readyState === "loading" && now() - start < budget && round < budget / 4; round++) await pause(4);
  await queueDrained();
  for (let round = 0; round < MOST_SKIPS && skipAnimations(); round++) {
    await nextFrame();
    await queueDrained();
  }
}

const isBusy = () => timers.size > 0 || bodyReads.size > 0 || runningAnimations().length > 0;
