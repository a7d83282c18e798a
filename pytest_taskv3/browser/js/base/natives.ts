// The browser's own functions, taken before the page or this script can replace them.

// A proxy keeps the function's name, length and "[native code]".
export function intercept(owner, name, apply) {
  if (typeof owner?.[name] === "function") owner[name] = new Proxy(owner[name], { apply });
}

export const now = performance.now.bind(performance);
export const nativeTimeout = window.setTimeout.bind(window);
export const nativeFrame = window.requestAnimationFrame.bind(window);
export const postTask = window.scheduler?.postTask?.bind(window.scheduler);
export const nativeListen = EventTarget.prototype.addEventListener;
export const NativeDate = Date;
export const stringify = JSON.stringify;
