// Makes one change around a control, and returns whether it could. `window.undo()` takes it back.
(el, { kind, name, other, before }) => {
  const undoing = [];
  window.undo = () => undoing.reverse().forEach((step) => step());
  const TEXTS = ["aria-label", "title", "alt", "placeholder"];
  const WORDS = /[\p{L}\d]{2,}/gu;
  const MARKUP = ["href", "name", "data-testid", "data-test-id"];

  function set(node, key, value) {
    const old = key ? node.getAttribute(key) : node.data;
    const write = (text) => (key ? node.setAttribute(key, text) : (node.data = text));
    undoing.push(() => write(old));
    write(value);
  }

  function rewrite(root, change) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) set(walker.currentNode, null, change(walker.currentNode.data));
    for (const node of [root, ...root.querySelectorAll("*")]) {
      const keys = node.type === "submit" ? [...TEXTS, "value"] : TEXTS;
      for (const key of keys) if (node.hasAttribute(key)) set(node, key, change(node.getAttribute(key)));
    }
  }

  const rename = (root, to) => rewrite(root, (text) => text.replace(name, () => to));

  // A copy whose markup says that it is another control.
  function copyOf(root) {
    const copy = root.cloneNode(true);
    for (const node of [copy, ...copy.querySelectorAll("*")]) {
      node.removeAttribute("id");
      for (const key of MARKUP) {
        const value = node.getAttribute(key);
        // The rows of a list share their field's name.
        if (value && (key === "href" || root === el)) node.setAttribute(key, `${value}2`);
      }
    }
    return copy;
  }

  function lookAlike(called) {
    const copy = copyOf(el);
    rename(copy, called);
    if (el.labels?.length || el.hasAttribute("aria-labelledby")) {
      copy.removeAttribute("aria-labelledby");
      copy.setAttribute("aria-label", called);
    }
    return copy;
  }

  function put(node, beside, isBefore) {
    isBefore ? beside.before(node) : beside.after(node);
    undoing.push(() => node.remove());
  }

  function remove(node) {
    const [parent, next] = [node.parentNode, node.nextSibling];
    undoing.push(() => parent.insertBefore(node, next));
    node.remove();
  }

  function inNewSection(control) {
    const section = document.createElement("section");
    section.append(Object.assign(document.createElement("h2"), { textContent: "Archive" }), control);
    put(section, before ? document.body.firstChild : document.body.lastChild, before);
  }

  function otherRow(row) {
    const copy = copyOf(row);
    rewrite(copy, (text) => text.replace(WORDS, (word) => (kept.has(word) ? word : `${word}x`)));
    return copy;
  }

  const labels = [...(el.labels ?? []), ...(el.ariaLabelledByElements ?? [])];
  const removeIt = () => [el, ...labels].forEach((node) => node.isConnected && remove(node));
  const row = el.closest("tbody > tr, li, [role=row]");
  const sibling = row && (row.nextElementSibling || row.previousElementSibling);
  // What the next row also says, such as "Delete", is the list's and not the record's.
  const kept = new Set(sibling?.outerHTML.match(WORDS));
  const renameIt = () => new Set([el, ...labels]).forEach((node) => node.textContent.includes(other) || rename(node, other));
  const changes = {
    renamed: renameIt,
    "renamed, beside a new control": () => (put(lookAlike("Help centre"), el, before), renameIt()),
    "a look-alike beside it": () => put(lookAlike(other), el, before),
    "a namesake elsewhere": () => inNewSection(lookAlike(name)),
    "a new row beside its row": () => sibling && put(otherRow(row), row, before),
    "its row moved": () => sibling && (remove(row), put(row, before ? sibling.parentNode.firstChild : sibling.parentNode.lastChild, before)),
    "deleted, with a look-alike in its place": () => (put(lookAlike(other), el, before), removeIt()),
    "deleted, with a look-alike elsewhere": () => (inNewSection(lookAlike(other)), removeIt()),
    "deleted, with a namesake elsewhere": () => (inNewSection(lookAlike(name)), removeIt()),
    "its row deleted": () => sibling && remove(row),
    "its row replaced": () => sibling && (put(otherRow(row), row, before), remove(row)),
  };
  changes[kind]();
  return undoing.length > 0;
};
