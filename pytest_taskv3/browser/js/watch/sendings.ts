// What only the page knows of a request: which headers its script set, which files it holds, what
// led to it, and whether its answer was news. `Sending` in sendings.py.

import { durations } from "../base/durations.ts";
import { documentId } from "../base/ids.ts";
import { listen } from "../base/listeners.ts";
import { nativeListen } from "../base/natives.ts";
import { tell } from "../base/tell.ts";
import { causeNow, writesAwaited } from "./causes.ts";
import { tellFiles } from "./files.ts";
import { type Sending, isWrite, onBodyRead, onRequest } from "./requests.ts";
import { firedLate, pulse } from "./series.ts";

const INPUT_EVENTS = "pointerdown pointerup click keydown keyup input change submit drop".split(" ");
const LONGEST_COMPARED = 4000;
const MOST_ANSWERS = 500;

/** `timer` is the number of the firing that came last, unless an input or an answer has come since. */
const latest = { firings: 0, timer: 0, delay: 0, isTyping: false, sendings: 0, answeredWrites: 0 };
const answers = new Map<string, string>();
const answerListeners = new WeakMap<Response, (answer: unknown) => void>();

export const isTyping = () => latest.isTyping;

/** A timer that is no longer than a frame only puts work off, and is no pause. */
export function noteFiring(delay: number) {
  if (delay > durations.animation_frame) Object.assign(latest, { timer: ++latest.firings, delay });
}

// Ids and amounts are left out, since a second charge gets another id and is no news.
function wordsOf(answer: unknown) {
  const text = (typeof answer === "string" ? answer : JSON.stringify(answer) ?? "").slice(0, LONGEST_COMPARED);
  const words = text.match(/[\p{L}\d_-]+/gu)?.filter((word) => !/\d|\p{Ll}\p{Lu}/u.test(word));
  return [...new Set(words)].sort().join(" ");
}

function noteAnswer(id: string, question: string, answer: unknown) {
  const words = wordsOf(answer);
  if ((answers.get(question) ?? words) !== words) tell("news", id);
  if (answers.size > MOST_ANSWERS) answers.clear();
  answers.set(question, words);
}

function headersOf({ headers }: Sending) {
  try {
    // Reading an iterator here would leave nothing of it for the browser.
    return headers && "next" in headers ? {} : Object.fromEntries(new Headers(headers));
  } catch {
    // The browser refuses them too, and tells the page.
    return {};
  }
}

// The browser reports a beacon that a closing page sends only now and then.
const isLeaving = () => document.hidden || /^(pagehide|(before)?unload|visibilitychange)$/.test(window.event?.type ?? "");

// A poll's next round is asked for by an answer or by a repeating timer, and not by the input itself.
const mayPoll = () => !causeNow().origin.isInput || Boolean(pulse.running?.repeats || causeNow().series?.repeats);

function noteSending(sending: Sending) {
  const { method, body, xhr } = sending;
  const url = URL.parse(sending.url, document.baseURI)?.href.split("#")[0];
  const [id, writes] = [`${documentId} ${++latest.sendings}`, isWrite(sending)];
  if (sending.isBeacon && isLeaving()) return;
  const isSlowDebounce = latest.delay > durations.debounce && latest.delay <= durations.longest_timer;
  if (writes && latest.timer && isSlowDebounce) firedLate.push(Math.round(latest.delay));
  if (writes || latest.timer) {
    const chain = { order: writesAwaited() + 1, answered_before: latest.answeredWrites, may_poll: mayPoll() };
    const whole = writes && { headers: headersOf(sending), files: tellFiles(body), ...chain };
    tell("sending", { id, method, url, timer: latest.timer, is_typed: latest.isTyping, ...whole });
  }
  const question = `${method} ${url} ${typeof body === "string" ? body.slice(0, LONGEST_COMPARED) : ""}`.replace(/[\d.]{10,}/g, "");
  if (xhr) {
    Reflect.apply(nativeListen, xhr, ["readystatechange", function heard() {
      latest.timer = 0;
      if (xhr.readyState !== xhr.DONE) return;
      xhr.removeEventListener("readystatechange", heard);
      latest.answeredWrites += Number(writes);
      if (writes) noteAnswer(id, question, xhr.response);
    }]);
  }
  return (response: unknown) => {
    latest.timer = 0;
    latest.answeredWrites += Number(writes);
    if (writes && response instanceof Response) answerListeners.set(response, (answer) => noteAnswer(id, question, answer));
  };
}

export function watchSendings() {
  const early = { capture: true, passive: true };
  for (const type of INPUT_EVENTS) listen(type, () => (latest.timer = 0), early);
  listen("pointerdown", () => (latest.isTyping = false), early);
  listen<KeyboardEvent>("keydown", ({ key }) => (latest.isTyping = key?.length === 1), early);
  for (const type of ["beforeinput", "input"]) listen<InputEvent>(type, ({ inputType }) => (latest.isTyping = Boolean(inputType)), early);
  onRequest(noteSending);
  onBodyRead((response) => (answer) => {
    latest.timer = 0;
    answerListeners.get(response)?.(answer);
  });
}
