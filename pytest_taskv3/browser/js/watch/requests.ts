// The one place where `fetch`, XMLHttpRequest, beacons and the reading of a response are wrapped.
// Other modules subscribe.

import { intercept } from "../base/natives.ts";

/** A request as the page's script makes it, just before it is sent. */
export interface Sending {
  method: string;
  /** As the page wrote it, so it may be relative. */
  url: string;
  body: unknown;
  headers?: HeadersInit;
  /** What `fetch` was given in place of an address. It may carry the body. */
  request?: Request;
  xhr?: XMLHttpRequest;
  isBeacon?: boolean;
}

/** What a listener may return. It runs as the promise settles, before the page hears of that. */
type Afterwards = ((result?: unknown) => void) | undefined | void;

const BODY_FORMATS = ["json", "text", "blob", "arrayBuffer", "formData"] as const;

const requestListeners: ((sending: Sending) => Afterwards)[] = [];
const bodyListeners: ((response: Response, format: string) => Afterwards)[] = [];
const opened = new WeakMap<XMLHttpRequest, { method: string; url: string; headers: [string, string][] }>();

export const isWrite = ({ method }: Sending) => !/^(GET|HEAD|OPTIONS)$/.test(method);

/** Only `fetch` has a promise, so what the listener returns for anything else is not run. */
export function onRequest(listener: (typeof requestListeners)[number]) {
  requestListeners.push(listener);
}

export function onBodyRead(listener: (typeof bodyListeners)[number]) {
  bodyListeners.push(listener);
}

// The page gets the browser's own promise unless a listener wants to hear of its end.
function followedBy<T>(promise: Promise<T>, afterwards: Afterwards[]) {
  const wanted = afterwards.filter((run) => typeof run === "function");
  const runAll = (result?: T) => wanted.forEach((run) => run(result));
  return wanted.length ? promise.then((result) => (runAll(result), result), (error) => (runAll(), Promise.reject(error))) : promise;
}

export function watchRequests() {
  intercept(window, "fetch", (native, self, args) => {
    const [resource, init] = args;
    const request = resource instanceof Request ? resource : undefined;
    const method = String(init?.method ?? request?.method ?? "GET").toUpperCase();
    const sending = { method, url: request?.url ?? String(resource), body: init?.body, headers: init?.headers ?? request?.headers, request };
    const afterwards = requestListeners.map((listener) => listener(sending));
    return followedBy(Reflect.apply(native, self, args), afterwards);
  });
  intercept(XMLHttpRequest.prototype, "open", (native, self, args) => {
    opened.set(self, { method: String(args[0]).toUpperCase(), url: String(args[1]), headers: [] });
    return Reflect.apply(native, self, args);
  });
  intercept(XMLHttpRequest.prototype, "setRequestHeader", (native, self, args) => {
    Reflect.apply(native, self, args);
    opened.get(self)?.headers.push([String(args[0]), String(args[1])]);
  });
  intercept(Navigator.prototype, "sendBeacon", (native, self, args) => {
    for (const listener of requestListeners) listener({ method: "POST", url: String(args[0]), body: args[1], isBeacon: true });
    return Reflect.apply(native, self, args);
  });
  intercept(XMLHttpRequest.prototype, "send", (native, self, args) => {
    const target = opened.get(self);
    if (target) for (const listener of requestListeners) listener({ ...target, body: args[0], xhr: self });
    return Reflect.apply(native, self, args);
  });
  for (const format of BODY_FORMATS) {
    intercept(Response.prototype, format, (native, self, args) => {
      const afterwards = bodyListeners.map((listener) => listener(self, format));
      return followedBy<unknown>(Reflect.apply(native, self, args), afterwards);
    });
  }
}
