// Tells Python what the page sends over a WebSocket because of a user's input. The cause is
// followed through promises, short timeouts, animations, requests and the opening of a socket, and never through
// an interval, so a heartbeat has none. What the page sends as a message comes in is told apart.

import { durations } from "../base/durations.ts";
import { observation } from "../base/format.ts";
import { documentId } from "../base/ids.ts";
import { listen } from "../base/listeners.ts";
import { intercept, nativeListen, now } from "../base/natives.ts";
import { tell } from "../base/tell.ts";
import { squash } from "../base/text.ts";
import { causeNow as scriptsCause } from "./causes.ts";
import { onBodyRead, onRequest } from "./requests.ts";
import { isTyping } from "./sendings.ts";
import { pulse } from "./series.ts";

/** Stands for one input, as it is passed from callback to callback. */
interface Cause {
  hasSent?: boolean;
}

const INPUT_EVENTS = new Set((
  "pointerdown pointerup mousedown mouseup click dblclick auxclick contextmenu keydown keypress keyup " +
    "beforeinput input change submit focus focusin blur focusout drop paste"
).split(" "));
const ANIMATION_ENDS = ["transitionend", "animationend"];
// More than any library puts between a callback and its effect.
const PROMISE_STEPS = 30;

const typed = new Map<Element, string | undefined>();
const causedRequests = new WeakMap<EventTarget, Cause>();
const openedByInput = new WeakSet<EventTarget>();
const hookedSockets = new WeakSet();
/** The last message that the latest input has led to on each socket, and the first that came after it. */
let questions = new WeakMap<EventTarget, { at: number; during?: Event; answer?: Event }>();
const latest = { edits: 0, at: 0, animatedAt: -Infinity };
let carried: Cause | null = null;
let dispatched: Event | null = null;

// Playwright chooses an option or a date with events that the browser does not vouch for.
const isInput = (event: Event) =>
  INPUT_EVENTS.has(event.type) && event.target !== window && (event.isTrusted || event.type === "input" || event.type === "change");

// A callback that has sent something passes the cause no further, since it may be a poll.
function causeNow(): Cause | null {
  const { event } = window;
  // A listener in a shadow root sees no `window.event`.
  if (latest.at && (dispatched?.eventPhase || (event && isInput(event)))) return {};
  if (event?.type === "open" && openedByInput.has(event.target!)) return {};
  if (observation.format >= 3 && ANIMATION_ENDS.includes(event?.type ?? "") && scriptsCause().origin.isInput) return {};
  return carried || (event?.target && causedRequests.get(event.target)) || null;
}

const causeToPassOn = () => {
  const cause = latest.at && causeNow();
  return cause && !cause.hasSent ? cause : null;
};

// Promise callbacks all run before the next task, so nothing unrelated can get the cause.
async function carry() {
  const own = (carried = {});
  for (let step = 0; step < PROMISE_STEPS; step++) await null;
  if (carried === own) carried = null;
}

const frameTo = (url: string) => ({ url, edit: `${documentId} ${latest.edits}` });

function noteAnswer(event: Event) {
  const question = questions.get(event.target!);
  if (question && question.during !== event) question.answer ??= event;
}

// How many messages a typed text sends, and so which of them is answered, depends on the pace.
function noteQuestion(socket: WebSocket) {
  if (isTyping()) return;
  // A test's stand-in for the class may take no listener of ours.
  if (!(socket instanceof EventTarget)) return;
  questions.set(socket, { at: now(), during: window.event });
  Reflect.apply(nativeListen, socket, ["message", noteAnswer]);
}

/** `Sent` in page/state.py, for a message that no input is known to have caused. */
function howUncaused() {
  const { event } = window;
  if (!latest.at || pulse.running?.isInterval || observation.format < 3) return undefined;
  const question = event?.type === "message" && questions.get(event.target!);
  // A library waits for an animation's end or for a timer of the same length, and only the timer is sure to have a cause.
  if (!question) return now() - latest.animatedAt < durations.short_timer ? "by chance" : undefined;
  return (question.answer ?? event) === event && now() - question.at < durations.short_timer ? "in reply" : "by chance";
}

async function tellFrame(url: string, data: string | Blob | ArrayBuffer | ArrayBufferView, sent: string) {
  const frame = { ...frameTo(url), sent };
  if (typeof data === "string") return tell("socket", { ...frame, text: data });
  const values = [...typed.values()].slice(-50);
  const buffer = data instanceof Blob ? await data.arrayBuffer() : data;
  const bytes = ArrayBuffer.isView(buffer) ? new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength) : new Uint8Array(buffer);
  if (bytes.length <= 2 ** 18) tell("socket", { ...frame, typed: values, hex: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") });
}

function noteInput(event: Event) {
  if (!isInput(event)) return;
  if (!dispatched?.eventPhase) dispatched = event;
  // A page moves the focus by itself, too.
  if (/^(focus|blur)/.test(event.type)) return;
  latest.at = now() || 1;
  // The promises that such an event settles run only once it is over.
  if (observation.format >= 3 && !event.isTrusted) carry();
  // Steps with an arrow key are a burst, as typing is.
  if (observation.format >= 3 && event.type === "keydown" && (event as KeyboardEvent).key?.startsWith("Arrow")) latest.edits++;
  if (event.type === "input") {
    const field = event.composedPath()[0] as Element;
    latest.edits++;
    // The test may have typed a password that the run does not know to mask.
    if ((event as InputEvent).inputType && field.type !== "password") typed.set(field, field.value ?? field.innerText);
  } else if (event.type === "pointerdown") {
    const choice = (event.composedPath() as Element[]).find((el) => el.matches?.("[role=option], label"));
    if (choice) typed.set(choice, squash(choice.textContent));
  }
  if (/^(pointer|key)down$/.test(event.type)) questions = new WeakMap();
  hookSockets();
}

// Tried at each input, because a test's `route_web_socket` puts a class of its own in place.
function hookSockets() {
  const prototype = window.WebSocket?.prototype;
  if (!prototype || hookedSockets.has(prototype)) return;
  hookedSockets.add(prototype);
  window.WebSocket = new Proxy(window.WebSocket, {
    construct(...args) {
      const socket: WebSocket = Reflect.construct(...args);
      if (observation.format >= 3 && causeToPassOn()) {
        openedByInput.add(socket);
        noteQuestion(socket);
      }
      return socket;
    },
  });
  intercept(prototype, "send", (native, self, args) => {
    const result = Reflect.apply(native, self, args);
    const cause = causeNow();
    const sent = cause ? "counted" : typeof args[0] === "string" && howUncaused();
    if (cause) cause.hasSent = true;
    if (sent && sent !== "by chance") noteQuestion(self);
    if (sent) tellFrame(self.url, args[0], sent).catch(() => {});
    return result;
  });
}

export function watchSockets() {
  for (const name of ["setTimeout", "requestAnimationFrame"]) {
    intercept(window, name, (native, self, [callback, ...rest]) => {
      const cause = typeof callback === "function" && !(rest[0] > durations.short_timer) && causeToPassOn();
      if (!cause || now() - latest.at > durations.motion) return Reflect.apply(native, self, [callback, ...rest]);
      function caused(this: unknown, ...args: unknown[]) {
        if (cause && !cause.hasSent) carry();
        return Reflect.apply(callback, this, args);
      }
      return Reflect.apply(native, self, [caused, ...rest]);
    });
  }

  onRequest(({ url, body, xhr }) => {
    // Socket.IO sends its frames in requests until it has a WebSocket, or if it cannot have one.
    if (url.includes("EIO=")) {
      // What a request without a body brings is an incoming message.
      if (typeof body !== "string") return;
      if (causeNow()) tell("packets", { ...frameTo(URL.parse(url, document.baseURI)?.href ?? ""), text: body });
    }
    if (!causeToPassOn()) return;
    if (!xhr) return () => void carry();
    causedRequests.set(xhr, {});
  });
  onBodyRead((response, format) => ((format === "json" || format === "text") && causeToPassOn() ? () => void carry() : undefined));
  for (const type of ANIMATION_ENDS) listen(type, () => (latest.animatedAt = now()), true);
  for (const type of INPUT_EVENTS) listen(type, noteInput, { capture: true, passive: true });
  hookSockets();
}
