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
