// Gives the live elements other styles for a moment, with no change to the DOM that the page could notice.

import { boxOf, closest, hostOf, parentOf, queryAll, styleOf } from "../base/dom.ts";
import { allRoots, finishShortAnimations, keepsChanging, suspendAnimations } from "./passing.ts";

export interface Part {
  el: Element;
  pseudo: string;
}

/** A position in the last reading, a pseudo-element of that element or nothing, and declarations. */
type Rule = [at: number, pseudo: string, css: string];

/** The last thorough reading, which the positions of a proof refer to. */
export const lastRead = { parts: [] as Part[] };
const [LARGEST_CARET, LEAST_SCROLL, SHORT_SCROLL] = [1000, 8, 100];
const STILL = "*, ::before, ::after { transition-duration: 0s !important; transition-delay: 0s !important; overflow-anchor: none !important; caret-color: transparent !important }";

function selectorOf(el: Element): string {
  if (el === document.documentElement) return ":root";
  const parent = el.parentNode!;
  return `${hostOf(parent) && parent.nodeType === 11 ? ":host" : selectorOf(parent as Element)} > :nth-child(${[...parent.children].indexOf(el) + 1})`;
}

/** Applies the rules, and `everywhere` in each root. The result undoes that, and any scrolling since. */
export function override(rules: Rule[], everywhere = "") {
  const scrolled = queryAll("*").filter((el) => el.scrollHeight > el.clientHeight || el.scrollWidth > el.clientWidth).map((el) => [el, el.scrollLeft, el.scrollTop] as const);
  const texts = new Map<Node, string>(allRoots().map((root) => [root, everywhere]));
  for (const [at, pseudo, css] of rules) {
    const { el, pseudo: own } = lastRead.parts[at];
    if (el.isConnected) texts.set(el.getRootNode(), `${texts.get(el.getRootNode()) ?? ""} ${selectorOf(el)}${pseudo || own} { ${css} }`);
  }
  const sheets = [...texts].map(([root, text]) => {
    const sheet = new CSSStyleSheet();
    // An important rule in a layer wins over any that is in none.
    sheet.replaceSync(`@layer { ${STILL} ${text} }`);
    (root as Document).adoptedStyleSheets.push(sheet);
    return [root as Document, sheet] as const;
  });
  return () => {
    // The page's own values must be back before its transitions are.
    for (const [, sheet] of sheets) sheet.replaceSync(`@layer { ${STILL} }`);
    for (const [el, left, top] of scrolled) if (el.scrollLeft !== left || el.scrollTop !== top) el.scrollTo({ left, top, behavior: "instant" });
    void styleOf(document.documentElement).color;
    for (const [root, sheet] of sheets) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}

// An element that is no longer drawn was somewhere in its parent.
const placeOf = (at: number) => closest(lastRead.parts[at].el, (el) => boxOf(el).width + boxOf(el).height) ?? document.documentElement;

// The window takes the root's `overflow`, or else the body's.
function waysToScroll(el: Element) {
  const { body, documentElement: root } = document;
  const forWindow = styleOf(root).overflow === "visible" ? body ?? root : root;
  const isWindow = el === root || el === forWindow;
  const { overflowX, overflowY } = styleOf(isWindow ? forWindow : el);
  const box = isWindow ? document.scrollingElement ?? root : el;
  const allows = (overflow: string) => /auto|scroll/.test(overflow) || (isWindow && overflow === "visible");
  return [allows(overflowX) && box.scrollWidth > box.clientWidth + LEAST_SCROLL, allows(overflowY) && box.scrollHeight > box.clientHeight + LEAST_SCROLL];
}

const scrollerAround = (el: Element) => closest(parentOf(el), (at) => at !== document.body && at !== document.documentElement && waysToScroll(at).includes(true));

function isCutOff(el: Element) {
  const box = boxOf(el);
  for (let around = scrollerAround(el); around; around = scrollerAround(around)) {
    const { left, top, right, bottom } = boxOf(around);
    if (box.left < left || box.top < top || box.right > right || box.bottom > bottom) return true;
  }
  return false;
}

const undoings: (() => void)[] = [];

export const proof = {
  /** Holds the page still for its pictures. */
  begin(ignore: string[]) {
    const hidden = ignore.length ? `:is(${ignore.join(",")}) { opacity: 0 !important }` : "";
    // An editor's caret blinks by a timer.
    const blinks = ({ el }: Part) => keepsChanging(el) && boxOf(el).width * boxOf(el).height < LARGEST_CARET;
    const carets = lastRead.parts.flatMap((part, at): Rule[] => (blinks(part) ? [[at, "", "opacity: 0 !important"]] : []));
    finishShortAnimations();
    undoings.push(suspendAnimations(false).resume, override(carets, hidden));
  },
  /** Shows these rules in place of the last ones, and says whether that changes what can be scrolled. */
  show(rules: Rule[]) {
    if (undoings.length > 2) undoings.pop()!();
    const ways = () => rules.map(([at]) => waysToScroll(lastRead.parts[at].el)).join();
    const before = ways();
    if (rules.length) undoings.push(override(rules));
    return ways() !== before;
  },
  end() {
    while (undoings.length) undoings.pop()!();
  },
  boxes: (positions: number[]) => positions.map(placeOf).map((el) => {
    const { x, y, width, height } = boxOf(el);
    return [x, y, width, height, isCutOff(el)];
  }),
  bringIntoView(at: number) {
    const el = placeOf(at);
    el.scrollIntoView({ block: boxOf(el).height > innerHeight ? "end" : "center", inline: "nearest", behavior: "instant" });
  },
  /** To where it shows whether the element stays in view. */
  scrollPast(at: number) {
    const el = placeOf(at);
    el.scrollIntoView({ behavior: "instant" });
    (scrollerAround(el) ?? window).scrollBy({ top: SHORT_SCROLL, behavior: "instant" });
  },
};
