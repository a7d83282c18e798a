// Builds page.bundle.js from the modules in this folder. With --check, it only compares.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const BUNDLE = new URL("../page.bundle.js", import.meta.url);
// Taken at the start, before the page can give these names to something else.
const GLOBALS = "Map, Set, WeakMap, WeakRef, Promise, Range, Element, URL, FormData, NodeFilter, EventTarget, Event, Request";

const { outputFiles } = buildSync({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["main.ts"],
  bundle: true,
  write: false,
  format: "esm",
  // Every frame parses this before the page can start.
  minify: true,
  lineLimit: 200,
  // script.py calls this function.
  banner: {
    js: `// Generated from the js folder by \`make bundle\`. Do not edit.
((GIVEN_DURATIONS) => {
"use strict";
if (window[Symbol.for("taskv3")]) return;
const { ${GLOBALS} } = window;`,
  },
  footer: { js: "})" },
});
const [{ text }] = outputFiles;

if (!process.argv.includes("--check")) writeFileSync(BUNDLE, text);
else if (readFileSync(BUNDLE, "utf8") !== text) {
  console.error("page.bundle.js is out of date. Run `make bundle` and commit the result.");
  process.exitCode = 1;
}
