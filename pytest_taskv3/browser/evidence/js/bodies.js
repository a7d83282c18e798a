// What Playwright cannot see of the page's requests: a body that is a Blob or a stream, and the
// requests of a shared worker.

const LARGEST_BODY = 2 ** 21;

async function tellBody(url, carrier) {
  const type = carrier.headers.get("content-type") || "";
  const content = await carrier.blob();
  if (!content.size || content.size > LARGEST_BODY) return;
  const reader = new FileReader();
  reader.onload = () => tell("body", [URL.parse(url, document.baseURI)?.href.split("#")[0], type, reader.result.split(",").at(-1)]);
  reader.readAsDataURL(content);
}

function noteBody(url, body) {
  if (holdsData(body)) tellBody(url, new Response(body)).catch(() => {});
}

intercept(window, "fetch", (native, self, args) => {
  const [resource, init] = args;
  if (init?.body) noteBody(resource?.url ?? resource, init.body);
  else if (resource instanceof Request && !/^(GET|HEAD)$/.test(resource.method) && !resource.bodyUsed) {
    tellBody(resource.url, resource.clone()).catch(() => {});
  }
  return Reflect.apply(native, self, args);
});

intercept(XMLHttpRequest.prototype, "send", (native, self, args) => {
  noteBody(xhrUrls.get(self), args[0]);
  return Reflect.apply(native, self, args);
});

if (window.SharedWorker) {
  window.SharedWorker = new Proxy(SharedWorker, {
    construct(...args) {
      tell("shared_worker", null);
      return Reflect.construct(...args);
    },
  });
}
