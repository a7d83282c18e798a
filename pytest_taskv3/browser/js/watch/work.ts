// Work that no timer or request shows: reading a response, and decoding or hashing a file.

import { durations } from "../base/durations.ts";
import { listen } from "../base/listeners.ts";
import { intercept, nativeListen, now } from "../base/natives.ts";
import { pause, pauseWhile } from "../base/tasks.ts";
import { onBodyRead } from "./requests.ts";
import { timers } from "./series.ts";

export const bodyReads = new Set<{ since: number; url?: string }>();

// A page may decode, shrink or hash a file before it sends it. No timer or request shows that work.
function awaitWork(done: Promise<unknown>) {
  const work = { since: now() };
  bodyReads.add(work);
  const end = () => bodyReads.delete(work);
  // A lazy image is never decoded until it is scrolled to.
  Promise.race([done, pause(durations.body)]).then(end, end);
}

const ending = (target: EventTarget, ...types: string[]) => new Promise((done) => types.forEach((type) => Reflect.apply(nativeListen, target, [type, done, { once: true }])));
const imageSource = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src")!;

// Libraries pass a file from step to step through timers of no delay, which look like an idle loop.
async function stepsOfWork() {
  const step = durations.shortest_pause;
  await pause(step);
  await pauseWhile(durations.motion, () => bodyReads.size > 1 || [...timers.values()].some((series) => series.delay <= step));
}

export function watchWork() {
  onBodyRead(({ url }) => {
    const read = { since: now(), url };
    bodyReads.add(read);
    return () => bodyReads.delete(read);
  });

  for (const [owner, names] of [
    [window, "createImageBitmap"],
    [window.OffscreenCanvas?.prototype, "convertToBlob"],
    [Blob.prototype, "arrayBuffer text bytes"],
    [HTMLImageElement.prototype, "decode"],
    [window.BaseAudioContext?.prototype, "decodeAudioData"],
    [window.SubtleCrypto?.prototype, "digest"],
  ] as const) {
    for (const name of names.split(" ")) {
      intercept<object>(owner, name, (native, self, args) => {
        const done = Reflect.apply(native, self, args);
        awaitWork(done);
        // A promise of its own, so that a rejection which the page ignores is still reported.
        return done.then();
      });
    }
  }
  for (const name of ["readAsDataURL", "readAsArrayBuffer", "readAsText", "readAsBinaryString"]) {
    intercept(FileReader.prototype, name, (native, self, args) => {
      Reflect.apply(native, self, args);
      awaitWork(ending(self, "loadend"));
    });
  }
  intercept(HTMLCanvasElement.prototype, "toBlob", (native, self, [callback, ...rest]) => {
    const { promise, resolve } = Promise.withResolvers<void>();
    Reflect.apply(native, self, [typeof callback === "function" ? (blob: Blob | null) => (resolve(), callback(blob)) : callback, ...rest]);
    awaitWork(promise);
  });

  intercept(imageSource, "set", (native, image, args) => {
    const self = image as HTMLImageElement;
    Reflect.apply(native, self, args);
    if (!self.complete && self.loading !== "lazy" && /^(blob|data):/.test(args[0])) awaitWork(ending(self, "load", "error"));
  });
  Object.defineProperty(HTMLImageElement.prototype, "src", imageSource);

  for (const type of ["change", "drop"]) {
    listen<DragEvent>(type, (event) => (event.dataTransfer ?? (event.composedPath()[0] as HTMLInputElement)).files?.length && awaitWork(stepsOfWork()), true);
  }
}
