// The lines that came and went, and which of them were messages.
//
// What took a line away decides that. If an answer or an input did, the line was progress. If the
// page's own timer or animation did, it was a message. So the page is looked at just before such a
// wait runs out, and the observer only notes who changed which node.

import { closest, holds, isText, parentOf, styleOf } from "../base/dom.ts";
import { durations } from "../base/durations.ts";
import { listen } from "../base/listeners.ts";
import { now } from "../base/natives.ts";
import { tell } from "../base/tell.ts";
import { type Cause, type Origin, causeNow, hasLoopedLong, moment, onWaited, resume } from "../watch/causes.ts";
import { onMutation, takeMutations } from "../watch/mutations.ts";
import { pulse, timers } from "../watch/series.ts";
import { type Item, reading } from "./items.ts";
import { readItems } from "./walk.ts";

interface Touch {
  at: number;
  cause: Cause;
  /** It put new words on a loading screen. */
  isLoading?: boolean;
}

interface Line {
  item: Item;
  /** What brought it, if the latest action did. Only then are its text nodes noted too. */
  birth?: Touch;
  texts?: Node[];
}

/** `Gone` in messages.py. */
type Gone = [role: string, name: string, kind: "line" | "message" | "toast"];

const MOST_GONE = 300;
const MOST_LINES_OF_A_TOAST = 12;
const MOST_RUNS_OF_NO_LOOP = 3;
const LIVE_REGION = "[role=alert], [role=status], [aria-live], output";
const STAYS_OPEN = "dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox]";

const written = new WeakMap<Node, Touch>();
const firstStyled = new WeakMap<Node, Touch>();
const touched = new WeakMap<Node, Touch>();
/** What each origin has changed since the last look, and the words that a look has covered. */
const unseen = new Map<Origin, Node[]>();
const seen = new WeakMap<Node, string>();
const followedLoops = new WeakSet<Origin>();
const gone: Gone[] = [];
let shown = new Map<string, Line[]>();
/** Lines that a timer took away, which is not yet known to stop. */
let expired: { line: Line; end: Cause; isToast: boolean }[] = [];
/** The lines that were there before the latest action and have gone since, with their words. */
let outgoing = new WeakMap<Element, string[]>();
let actedAt = 0;
let hasChanged = false;

const isOfAction = (touch?: Touch) => touch !== undefined && touch.cause.origin.at > actedAt;

function noteMutations(records: MutationRecord[]) {
  const touch = { cause: causeNow(), at: moment() };
  const changed = unseen.get(touch.cause.origin) ?? [];
  if (unseen.size > MOST_GONE) unseen.clear();
  unseen.set(touch.cause.origin, changed.length > MOST_GONE ? [document] : changed);
  hasChanged = true;
  for (const { type, target, addedNodes, removedNodes, oldValue } of records) {
    if (type === "attributes") {
      touched.set(target, touch);
      changed.push(target);
      if (!isOfAction(firstStyled.get(target))) firstStyled.set(target, touch);
      continue;
    }
    const isLoading = !pulse.inputs && /\S/.test(oldValue ?? removedNodes[0]?.nodeValue ?? "");
    for (const node of removedNodes) touched.set(node, touch);
    for (const node of type === "childList" ? addedNodes : [target]) {
      touched.set(node, touch);
      changed.push(node);
      written.set(node, isLoading ? { ...touch, isLoading } : touch);
    }
  }
}

/** The latest touch of one of the nodes, or of an element around one. */
function latest(touches: WeakMap<Node, Touch>, nodes: Node[]) {
  let found: Touch | undefined;
  for (const node of nodes) {
    for (let at: Node | null = node; at; at = parentOf(at)) {
      const touch = touches.get(at);
      if (touch && touch.at > (found?.at ?? 0)) found = touch;
    }
  }
  return found;
}

function textsOf({ el, first, last }: Item) {
  if (first && first === last) return [first];
  const [walker, texts] = [document.createTreeWalker(first ? el.getRootNode() : el.shadowRoot ?? el, NodeFilter.SHOW_TEXT), [] as Node[]];
  if (first) texts.push((walker.currentNode = first));
  while (walker.currentNode !== last && texts.length < MOST_GONE && walker.nextNode()) texts.push(walker.currentNode);
  return texts.filter((node) => isText(node) && /\S/.test(node.data));
}

function lineOf(item: Item, old?: Line): Line {
  if (old) return isOfAction(old.birth) ? { item, birth: old.birth, texts: textsOf(item) } : { item };
  const texts = textsOf(item);
  for (const text of texts) seen.set(text, text.nodeValue!);
  // A text that fades out may be missed by one look and met by the next.
  const causes = outgoing.get(item.el)?.includes(item.name) ? [written] : [written, firstStyled];
  const birth = causes.map((touches) => latest(touches, texts.length ? texts : [item.el])).find(isOfAction);
  return { item, birth, texts };
}

// A short wait may be the tail of some work, such as a spinner's fade or the least time that it shows.
const mayWaitBriefly = ({ origin }: Cause) => pulse.inputs > 0 && !(origin.isInput && origin.hasSent);

function isMessage({ birth }: Line, end: Cause) {
  if (!birth || !isOfAction(birth) || birth.isLoading) return false;
  if (end.waitedLongAt > birth.at) return true;
  if (end.origin !== birth.cause.origin) return false;
  if (end.hasRunOut) return end.loopedAt > birth.at;
  // A spinner that waits to see if the work is slow goes soon after the answer. A framework may draw
  // both in one task, so the answer need not be the cause that is known.
  if (birth.cause.waitedAt && end.answeredAt! > birth.at) return false;
  const loops = end.series && (end.series.endless || end.series.runs > MOST_RUNS_OF_NO_LOOP);
  return end.waitedAt > birth.at && mayWaitBriefly(end) && !loops;
}

// An icon or an empty panel says nothing, though it may be part of something that does.
const withWords = (lines: Line[]) => (lines.some((line) => line.texts?.length) ? lines : []);

// A toast that goes piece by piece is meanwhile read as one control, with the same words or with none.
function isRemnant({ role, name, el, isHinted }: Item, left: Line[]) {
  const parts = isHinted ? left : expired.map(({ line }) => line).filter(({ item }) => item.name === name && item.role !== role);
  return role === "clickable" && parts.some(({ item }) => holds(el, item.el));
}

export function noteShown(items: Item[]) {
  const [before, unpaired] = [shown, [] as [Item, Line[], Line[] | undefined][]];
  shown = new Map();
  hasChanged = false;
  unseen.clear();
  for (const item of items) {
    if (item.ticking) continue;
    const key = `${item.role} ${item.name}`;
    const [lines, old] = [shown.get(key) ?? [], before.get(key)];
    const at = old?.findIndex((line) => line.item.el === item.el) ?? -1;
    shown.set(key, lines);
    if (at < 0) unpaired.push([item, lines, old]);
    else lines.push(lineOf(item, old!.splice(at, 1)[0]));
  }
  // Before the first input, a wait that brings something new was part of loading.
  const loadingWaits = new Set<number | undefined>();
  const come = unpaired.map(([item, lines, old]) => {
    const line = lineOf(item, old?.shift());
    lines.push(line);
    if (!pulse.inputs) loadingWaits.add(line.birth?.cause.waitedLongAt);
    return line;
  });
  const left = [...before.values()].flat();
  for (const { item } of left.slice(0, MOST_GONE)) gone.push([item.role, item.name, "line"]);
  gone.splice(0, gone.length - 10 * MOST_GONE);
  const isAlone = !unpaired.length && left.length <= MOST_LINES_OF_A_TOAST && window === top;
  for (const line of left) {
    for (const text of line.texts ?? textsOf(line.item)) seen.delete(text);
    const { el, name } = line.item;
    if (!isOfAction(line.birth)) outgoing.set(el, [...(outgoing.get(el) ?? []), name]);
    const end = isOfAction(line.birth) && latest(touched, [el, ...line.texts!])?.cause;
    if (end && isMessage(line, end) && !loadingWaits.has(end.waitedLongAt)) expired.push({ line, end, isToast: isAlone && end.waitedLongAt > 0 });
  }
  if (left.length > MOST_LINES_OF_A_TOAST) return;
  for (const line of come) if (isRemnant(line.item, left)) line.birth = undefined;
}

function look(animated?: Element) {
  if (!document.body) return;
  const { items, ignoredCss } = reading;
  reading.faded = animated;
  try {
    noteShown(readItems([ignoredCss]));
  } finally {
    Object.assign(reading, { items, faded: undefined });
  }
}

/** What has gone since this was last asked. A timer that goes on for ever turns a clock or a carousel. */
export function takeGone() {
  const over = expired.filter(({ end }) => !end.series?.pending);
  expired = expired.filter(({ end }) => end.series?.pending).slice(-MOST_GONE);
  const said = over.filter(({ line, end }) => isMessage(line, end));
  if (withWords(said.map(({ line }) => line)).length) {
    for (const { line: { item }, isToast } of said) gone.push([item.role, item.name, isToast ? "toast" : "message"]);
  }
  return gone.splice(0);
}

const freshLines = () => [...shown.values()].flat().filter((line) => isOfAction(line.birth));

// Leaving the page takes all its lines away, and no reading follows that could tell of them.
function noteLeaving() {
  takeMutations();
  const end = causeNow();
  const isAnswer = pulse.inputs > 0 && !end.origin.isInput && unseen.has(end.origin);
  if (hasChanged && (isAnswer || end.waitedAt || expired.length)) look();
  const said = withWords(freshLines().filter((line) => isMessage(line, end) || (isAnswer && line.birth!.cause.origin === end.origin)));
  const last = [...takeGone(), ...said.flatMap(({ item }): Gone[] => [[item.role, item.name, "line"], [item.role, item.name, "message"]])];
  for (const line of said) line.birth = undefined;
  if (last.length) tell("gone", last);
}

function noteAnimationEnd(event: AnimationEvent | TransitionEvent) {
  const animated = event.target as Element;
  const cause = latest(touched, [animated])?.cause;
  hasChanged = true;
  if (!cause) return;
  unseen.set(cause.origin, [...(unseen.get(cause.origin) ?? []), animated]);
  // A transition only draws a change that the page has made already.
  const seconds = "animationName" in event ? event.elapsedTime + Math.max(...styleOf(animated).animationDelay.split(",").map(parseFloat)) : 0;
  resume(cause, seconds * 1000, { animated, event });
}

const isVisible = (el: Element | null) => el?.checkVisibility({ opacityProperty: true, visibilityProperty: true });

// This costs far less than a look, and most waits follow no new words.
function showsNewWords(nodes: Node[], isShown: (el: Element | null) => unknown = isVisible) {
  let found = false;
  for (const root of new Set(nodes)) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = root.isConnected ? root : null; node; node = walker.nextNode()) {
      if (!isText(node) || seen.get(node) === node.data || !/\S/.test(node.data) || !isShown(parentOf(node))) continue;
      seen.set(node, node.data);
      found = true;
    }
  }
  return found;
}

function beforeWaitEnds(cause: Cause, delay: number, animated?: Element) {
  const { origin } = cause;
  const isLong = delay > durations.short_timer || (hasLoopedLong(cause) && !followedLoops.has(origin) && followedLoops.add(origin));
  const isBrief = delay > durations.shortest_pause && origin.at > actedAt && mayWaitBriefly(cause) && !cause.series?.endless;
  if (!isLong && !isBrief) return;
  if (animated && !isVisible(animated)) {
    if (showsNewWords([animated], Boolean)) look(animated);
    touched.set(animated, { cause, at: moment() });
  } else if (isLong ? hasChanged : showsNewWords(animated ? [animated] : unseen.get(origin) ?? [])) {
    look();
  }
}

function isToastLike(el: Element, floats = ({ position }: CSSStyleDeclaration) => position === "fixed") {
  if (closest(el, (at) => at.matches(STAYS_OPEN))) return false;
  return Boolean(closest(el, (at) => at.matches(LIVE_REGION) || floats(styleOf(at))));
}

// Whether a pending timer may be the one that takes `target` away, and not that of a toast beside it.
export function mayGoAway(target: Element, isNew: boolean) {
  if (!isNew) return Boolean(closest(target, (at) => at.matches("[role=alert], [role=status]")));
  return isToastLike(target) || !freshLines().slice(0, 200).some(({ item }) => item.el.isConnected && isToastLike(item.el));
}

/** The new lines that a long timer, set since the latest action, is likely to take away. */
export function waitingToasts() {
  const long = [...timers.values()].filter(({ repeats, delay, originAt = 0 }) => !repeats && delay > durations.short_timer && originAt > actedAt);
  // Much else is laid over the page in this way, so such a line must have come with the timer.
  const floatsWithTimer = ({ item, birth }: Line) =>
    long.some(({ originAt }) => originAt === birth!.cause.origin.at) && isToastLike(item.el, ({ position, zIndex }) => position === "absolute" && zIndex !== "auto");
  const lines = long.length ? freshLines().filter(({ item }) => item.el.isConnected) : [];
  const items = lines.filter((line) => isToastLike(line.item.el) || floatsWithTimer(line)).map(({ item }) => item);
  return items.length > MOST_LINES_OF_A_TOAST ? [] : items.map(({ role, name }) => [role, name]);
}

/** Whether a loop that began with a toast may be counting its time, as a timer would. */
export function countsDown() {
  const origins = new Set([...timers.values()].filter((series) => series.repeats && series.delay <= durations.debounce).map((series) => series.originAt));
  const isTimed = ({ origin }: Cause) => origins.has(origin.at) && now() - origin.time < durations.longest_timer;
  return origins.size > 0 && freshLines().some(({ birth, item }) => isTimed(birth!.cause) && isToastLike(item.el));
}

function noteAction(event: Event) {
  if (!event.isTrusted) return;
  actedAt = moment();
  outgoing = new WeakMap();
}

export function watchMessages() {
  onMutation(noteMutations);
  onWaited(beforeWaitEnds);
  listen("beforeunload", noteLeaving);
  for (const type of ["animationend", "transitionend"]) listen(type, noteAnimationEnd, true);
  for (const type of ["pointerdown", "keydown", "beforeinput"]) listen(type, noteAction, true);
}
