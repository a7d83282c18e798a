// The numbers by which Python names this document and its elements.

const idsByElement = new WeakMap<Element, number>();
const elementsById: (WeakRef<Element> | null)[] = [null];

export function idOf(el: Element) {
  let id = idsByElement.get(el);
  if (!id) idsByElement.set(el, (id = elementsById.push(new WeakRef(el)) - 1));
  return id;
}

export function elementOf(id: number) {
  const el = elementsById[id]?.deref();
  return el?.isConnected ? el : null;
}

export const documentId = Array.from(crypto.getRandomValues(new Uint32Array(2))).join("-");
