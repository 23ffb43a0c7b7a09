// Stands in for pyodide.mjs inside PyScript's worker, and starts the real one from the parts that
// the page has downloaded. The site builder puts this file beside Pyodide's.

/**
 * @typedef {object} Runtime
 * @property {WebAssembly.Module} interpreter
 * @property {Blob} library a zip file, gzipped whole
 * @property {Blob} [snapshot] see js/snapshot.js
 */

export const version = "stinger";

// Storing a snapshot takes work, which can wait until the cards are on the table.
const SNAPSHOT_DELAY_MS = 1500;

/** @param {string} name */
const beside = (name) => import(new URL(name, import.meta.url).href);

const [pyodide, emscripten, lock] = await Promise.all(
  ["pyodide.js", "pyodide.asm.js", "pyodide-lock.js"].map(beside),
);

// PyScript opens a database of installed packages, and gives up where storage is blocked. We have
// no packages, so it gets an empty one that needs no storage.
Object.defineProperty(globalThis, "indexedDB", {
  value: {
    open: () =>
      succeeding({
        transaction: () => ({ objectStore: () => ({ getAllKeys: () => succeeding([]) }) }),
        close() {},
      }),
  },
});

/** @param {unknown} result */
function succeeding(result) {
  /** @type {{onsuccess?: (event: object) => void}} */
  const request = {};
  queueMicrotask(() => request.onsuccess?.({ target: { result } }));
  return request;
}

/** @param {object} options PyScript's */
export async function loadPyodide(options) {
  /** @type {Runtime} */
  const { interpreter, library, snapshot } = await askPageFor("runtime");
  const origin = snapshot ? { _loadSnapshot: snapshot.arrayBuffer() } : { _makeSnapshot: true };
  const python = await start(interpreter, library, { ...options, ...origin });

  // A snapshot holds Python's memory but not its disk, so our files are kept in a variable too.
  if (!snapshot) python.globals.set("FILES", JSON.stringify(await askPageFor("code")));
  for (const [url, text] of Object.entries(JSON.parse(python.globals.get("FILES")))) {
    const path = `${python.FS.cwd()}/${url.replace(/^py\//, "")}`;
    python.FS.mkdirTree(python.PATH.dirname(path));
    python.FS.writeFile(path, text);
  }
  postMessage("interpreter up");

  if (snapshot) {
    // Or every visit would draw the same random numbers.
    python.runPython("import random; random.seed()");
  } else {
    // The first two are for PyScript, which cannot itself be in a snapshot.
    python.runPython("import base64, html, stinger.app");
    const memory = python.makeMemorySnapshot();
    setTimeout(() => postMessage(new Blob([memory])), SNAPSHOT_DELAY_MS);
  }
  // PyScript passes the worker's events on to these, even the messages that were meant for us.
  python.globals.set("xworker", { onmessage() {}, onerror() {} });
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

/**
 * Pyodide has no option to be handed its interpreter or its library. It fetches them, and never
 * says if it cannot instantiate the first, so both of those calls are answered here.
 * @param {WebAssembly.Module} interpreter
 * @param {Blob} library
 * @param {object} options
 */
async function start(interpreter, library, options) {
  const zip = library.stream().pipeThrough(new DecompressionStream("gzip"));
  globalThis.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? zip : null);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(interpreter, imports);
      instance.catch(reject);
      return { module: interpreter, instance: await instance };
    };
    pyodide
      .loadPyodide({
        ...options,
        createPyodideModule: emscripten.default,
        lockFileContents: lock.default,
      })
      .then(resolve, reject);
  });
}
