// What PyScript and Pyodide have no option for is done by standing in for the browser's own calls.

// Each is exported by one of the two small modules in which Pyodide uses wasm-gc.
const WASM_GC_EXPORTS = /JsvError_Check|trampoline_call/;

/**
 * PyScript opens a database of installed packages, and gives up where storage is blocked. We have
 * no packages, so it gets an empty one that needs no storage.
 */
export function needNoStorage() {
  const database = {
    transaction: () => ({ objectStore: () => ({ getAllKeys: () => succeeding([]) }) }),
    close() {},
  };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => succeeding(database) } });
}

/** @param {unknown} result */
function succeeding(result) {
  /** @type {{onsuccess?: (event: object) => void}} */
  const request = {};
  queueMicrotask(() => request.onsuccess?.({ target: { result } }));
  return request;
}

/** Refuses those modules as a browser without wasm-gc would. Pyodide then does without. */
export function withholdWasmGc() {
  /** @param {any} bytes */
  function allowed(bytes) {
    if (!WASM_GC_EXPORTS.test(new TextDecoder().decode(bytes))) return bytes;
    throw new WebAssembly.CompileError("wasm-gc is withheld on this device.");
  }
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(allowed(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(allowed(bytes)) });
}

/**
 * Pyodide has no option to be handed its interpreter or its library. It fetches them, and never
 * says if it cannot instantiate the first, so both of those calls are answered here.
 * @param {WebAssembly.Module} interpreter
 * @param {Response} library
 * @param {() => Promise<any>} load starts Pyodide
 */
export function answerDownloads(interpreter, library, load) {
  globalThis.fetch = async (url) => (`${url}`.endsWith(".zip") ? library : new Response());
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(interpreter, imports);
      instance.catch(reject);
      return { module: interpreter, instance: await instance };
    };
    load().then(resolve, reject);
  });
}
