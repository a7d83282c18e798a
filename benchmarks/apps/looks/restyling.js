// Goes into each page before the page's own scripts. It edits the parsed style sheets, so it also
// reaches those that a script makes. With no change, it only offers its functions to a survey.
// eslint-disable-next-line no-unused-vars
function restyle(change) {
  const rulesOf = (owner) => [...(owner.cssRules ?? [])].flatMap((rule) => [rule, ...rulesOf(rule.styleSheet ?? rule)]);
  const allRules = () => [...document.styleSheets].flatMap(rulesOf).filter((rule) => rule.selectorText && rule.style.length);
  const tell = () => console.debug("restyled");

  function shown(selector) {
    const inView = ({ top, bottom, width }) => width > 0 && bottom > 0 && top < innerHeight;
    return [...document.querySelectorAll(`:is(${selector.replace(/::[\w-]+/g, "")})`)].some((el) => el.checkVisibility() && inView(el.getBoundingClientRect()));
  }

  /** The rule dropped, and the rule with another colour or with a length doubled. */
  function changesOf({ selectorText: selector, style: { cssText: old } }) {
    const recoloured = old.replace(/rgb\((\d+), /, (_, red) => `rgb(${(Number(red) + 128) % 256}, `);
    const resized = old.replace(/\b([1-9][\d.]*)(px|r?em)\b/, (_, length, unit) => 2 * length + unit);
    const other = [recoloured, resized].find((text) => text !== old);
    return [{ kind: "drop a rule", selector, old, new: "" }, ...(other ? [{ kind: "change a rule", selector, old, new: other }] : [])];
  }

  function apply({ selector, old, new: text }) {
    const rules = allRules().filter((rule) => rule.selectorText === selector && rule.style.cssText === old);
    for (const rule of rules) rule.style.cssText = text;
    if (rules.length) tell();
    return () => rules.forEach((rule) => (rule.style.cssText = old));
  }

  // A wrapper stays only if it has moved nothing and restyled nothing.
  function wrap(seed) {
    const all = [...document.body.querySelectorAll("*")].filter((el) => el.checkVisibility());
    const look = (el) => ["color", "background", "font", "border", "boxShadow", "textDecoration", "listStyleType"].map((name) => getComputedStyle(el)[name]);
    const state = (parent) => JSON.stringify([parent, ...all.filter((el) => parent.contains(el))].map((el) => [el.getBoundingClientRect(), look(el), getComputedStyle(el, "::before").content]));
    const isFree = (el) => el.matches("div, p, table, h1, h2, h3, ul, nav, footer") && !el.querySelector("iframe, script, input, select, textarea") && !Object.keys(el).length;
    for (const el of all.filter(isFree).filter((_, at) => (at + seed) % 3 === 0).slice(0, 8)) {
      const [parent, wrapper] = [el.parentElement, document.createElement("div")];
      const before = state(parent);
      el.replaceWith(wrapper);
      wrapper.append(el);
      if (state(parent) === before) tell();
      else wrapper.replaceWith(el);
    }
  }

  if (!change) {
    const candidates = () => allRules().filter(({ selectorText }) => !/:(hover|active|focus)/.test(selectorText) && shown(selectorText)).flatMap(changesOf);
    window.restyling = { candidates, apply };
  } else if (change.selector) {
    let seen = "";
    const applyToNew = () => {
      const now = [...document.styleSheets].map((sheet) => sheet.cssRules.length).join();
      if (now !== seen) apply(change);
      seen = now;
    };
    new MutationObserver(applyToNew).observe(document, { subtree: true, childList: true });
    document.addEventListener("load", () => apply(change), true);
  } else {
    // A page may still fold its sections just after it has loaded, and then hide a wrapper.
    addEventListener("load", () => setTimeout(wrap, 30, change.seed));
  }
}
