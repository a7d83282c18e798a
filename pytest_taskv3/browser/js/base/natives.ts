// The browser's own functions, taken before the page or this script can replace them.

export type Callback = (...args: unknown[]) => unknown;
// The page may pass anything at all, and the browser's function then converts it or throws.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Interceptor<Self> = (native: (...args: any[]) => any, self: Self, args: any[]) => unknown;

// A proxy keeps the function's name, length and "[native code]".
export function intercept<Owner extends object>(owner: Owner | undefined, name: string, apply: Interceptor<Owner>) {
  const native: unknown = owner && Reflect.get(owner, name);
  if (owner && typeof native === "function") Reflect.set(owner, name, new Proxy(native as Callback, { apply }));
}

export const now = performance.now.bind(performance);
export const nativeTimeout = window.setTimeout.bind(window);
export const nativeFrame = window.requestAnimationFrame.bind(window);
export const postTask = window.scheduler?.postTask?.bind(window.scheduler);
export const nativeListen = EventTarget.prototype.addEventListener;
export const NativeDate = Date;
export const stringify = JSON.stringify;
