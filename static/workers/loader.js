// Stands in for pyodide.mjs inside PyScript's worker, and starts the real one from the parts that
// the page has downloaded. The site builder puts it in a folder within Pyodide's. Its address may
// ask for `ordinary`, a start by Pyodide's documented options alone, and for `no-gc`.

import { fetchAll, fetchWhenOpened, inflated, takeFromOfflineCopy, unpack } from "./disk.js";
import { answerDownloads, needNoStorage, withholdWasmGc } from "./insides.js";

/**
 * @typedef {object} Runtime
 * @property {WebAssembly.Module} interpreter
 * @property {Blob} library a zip file, gzipped whole
 * @property {Blob} [snapshot] see js/runtime/snapshot.js
 */

export const version = "stinger";

// Storing a snapshot takes work, which can wait until the cards are on the table.
const SNAPSHOT_DELAY_MS = 1500;

const PYODIDE = new URL("..", import.meta.url).href;
const asked = new URL(import.meta.url).searchParams;

/** @type {import("./disk.js").Lazy} */
let lazy = [];

addEventListener("message", ({ data, ports: [page] }) => {
  if (data !== "stored") return;
  takeFromOfflineCopy(lazy).then(
    () => page.postMessage(true),
    () => page.postMessage(false),
  );
});

needNoStorage();
if (asked.has("no-gc")) withholdWasmGc(); // Before Pyodide is imported, which is when it looks.

const [pyodide, emscripten, lock] = await Promise.all(
  ["pyodide.js", "pyodide.asm.js", "pyodide-lock.js"].map((name) => import(PYODIDE + name)),
);

/** @param {object} given PyScript's options */
export async function loadPyodide(given) {
  const options = {
    ...given,
    indexURL: PYODIDE,
    createPyodideModule: emscripten.default,
    lockFileContents: lock.default,
  };
  const start = asked.has("ordinary") ? startOrdinarily : startQuickly;
  const python = await start(await askPageFor("runtime"), options);
  // PyScript passes the worker's events on to these, even the messages that were meant for us.
  python.globals.set("xworker", { onmessage() {}, onerror() {} });
  return python;
}

/**
 * @param {Runtime} runtime
 * @param {object} options
 */
async function startQuickly({ interpreter, library, snapshot }, options) {
  const origin = snapshot ? { _loadSnapshot: snapshot.arrayBuffer() } : { _makeSnapshot: true };
  const python = await answerDownloads(interpreter, inflated(library), () =>
    pyodide.loadPyodide({ ...options, ...origin }),
  );
  // A snapshot holds Python's memory but not its disk, so that is filled either way.
  lazy = await unpack(python.FS, await askPageFor("code"));
  fetchWhenOpened(python.FS, lazy);
  postMessage("interpreter up");

  if (snapshot) {
    // Or every visit would draw the same random numbers.
    python.runPython("import random; random.seed()");
  } else {
    // The first two are for PyScript, which cannot itself be in a snapshot. What is imported stays
    // for good, so the collector need never look at it.
    python.runPython(`import gc; gc.disable()
import base64, html, dataclass_code, stinger.app
gc.freeze(); gc.enable()`);
    const memory = python.makeMemorySnapshot();
    setTimeout(() => postMessage(new Blob([memory])), SNAPSHOT_DELAY_MS);
  }
  return python;
}

/**
 * @param {Runtime} runtime
 * @param {object} options
 */
async function startOrdinarily({ library }, options) {
  const stdLibURL = URL.createObjectURL(await inflated(library).blob());
  const python = await pyodide.loadPyodide({ ...options, stdLibURL });
  await fetchAll(python.FS, await unpack(python.FS, await askPageFor("code")));
  postMessage("interpreter up");
  return python;
}

/**
 * @param {"runtime" | "code"} part
 * @returns {Promise<any>}
 */
function askPageFor(part) {
  postMessage(part);
  return new Promise((resolve) => {
    addEventListener("message", ({ data }) => resolve(data), { once: true });
  });
}
