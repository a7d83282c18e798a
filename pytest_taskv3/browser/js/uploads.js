// Files on their way to the server.

// The browser does not show the body of a request that carries a file, so the page tells of it.

function tell(topic, data) {
  window.__taskv3Tell?.(stringify([topic, data])).catch(() => {});
}

// A File is known by its name. Any other Blob is data that the page made, and is read if it is small.
function holdsData(body) {
  const blobs = (body instanceof FormData ? [...body.values()] : [body]).filter((value) => value instanceof Blob);
  const size = blobs.reduce((sum, blob) => sum + blob.size, 0);
  return size < 2 ** 20 && blobs.some((blob) => (blob.name ?? "blob") === "blob");
}

function tellUpload(url, data) {
  if (!(data instanceof FormData)) return;
  const entries = [...data];
  if (entries.every(([, value]) => typeof value === "string")) return;
  const fields = entries.map(([name, value]) => [name, typeof value === "string" ? value : value.name && `<file ${value.name}>`]);
  const address = url === null ? null : URL.parse(url, document.baseURI)?.href;
  tell("upload", [address, fields, url !== null && holdsData(data)]);
}

// A page may decode, shrink or hash a file before it sends it. No timer or request shows that work.
function awaitWork(done) {
  if (!since(2)) return;
  const work = { since: now() };
  bodyReads.add(work);
  const end = () => bodyReads.delete(work);
  // A lazy image is never decoded until it is scrolled to.
  Promise.race([done, pause(LONGEST_BODY_READ_MS)]).then(end, end);
}

const ending = (target, ...types) => new Promise((done) => types.forEach((type) => Reflect.apply(nativeListen, target, [type, done, { once: true }])));
const nativeListen = EventTarget.prototype.addEventListener;

for (const [owner, names] of [
  [window, "createImageBitmap"],
  [window.OffscreenCanvas?.prototype, "convertToBlob"],
  [Blob.prototype, "arrayBuffer text bytes"],
  [HTMLImageElement.prototype, "decode"],
  [window.BaseAudioContext?.prototype, "decodeAudioData"],
  [window.SubtleCrypto?.prototype, "digest"],
]) {
  for (const name of names.split(" ")) {
    intercept(owner, name, (native, self, args) => {
      const done = Reflect.apply(native, self, args);
      if (!since(2)) return done;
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
  const { promise, resolve } = Promise.withResolvers();
  Reflect.apply(native, self, [typeof callback === "function" ? (blob) => (resolve(), callback(blob)) : callback, ...rest]);
  awaitWork(promise);
});
const imageSource = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
intercept(imageSource, "set", (native, self, args) => {
  Reflect.apply(native, self, args);
  if (!self.complete && self.loading !== "lazy" && /^(blob|data):/.test(args[0])) awaitWork(ending(self, "load", "error"));
});
Object.defineProperty(HTMLImageElement.prototype, "src", imageSource);

// Libraries pass a file from step to step through timers of no delay, which look like an idle loop.
async function stepsOfWork() {
  const start = now();
  do await pause(4);
  while (now() - start < PATIENCE_WITH_MOTION_MS && (bodyReads.size > 1 || [...timers.values()].some((series) => series.delay <= 4)));
}

for (const type of ["change", "drop"]) {
  listen(type, (event) => (event.dataTransfer ?? event.composedPath()[0]).files?.length && awaitWork(stepsOfWork()), true);
}

const xhrUrls = new WeakMap();

listen("formdata", (event) => tellUpload(null, event.formData));
intercept(window, "fetch", (native, self, args) => {
  tellUpload(args[0]?.url ?? args[0], args[1]?.body);
  return Reflect.apply(native, self, args);
});
intercept(XMLHttpRequest.prototype, "open", (native, self, args) => {
  xhrUrls.set(self, args[1]);
  return Reflect.apply(native, self, args);
});
intercept(XMLHttpRequest.prototype, "send", (native, self, args) => {
  tellUpload(xhrUrls.get(self), args[0]);
  return Reflect.apply(native, self, args);
});
