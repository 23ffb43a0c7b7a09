// Fetches everything that Python is made of, counting the bytes.

import { languageFiles } from "./language.js";
import { release, SITE } from "./release.js";
import { loadSnapshot } from "./snapshot.js";

/**
 * @typedef {import("./release.js").File} File
 *
 * @typedef {object} Download three stages, so that each can be put to work while the next arrives
 * @property {Promise<string>} script the address of a copy of worker.py, once PyScript is here too
 * @property {Promise<import("../../workers/loader.js").Runtime>} runtime
 * @property {Promise<Blob[]>} code our package, and its messages in the language of the page
 */

/**
 * @param {(fraction: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Download}
 */
export function download(onProgress, signal) {
  const { interpreter, library, script, pyscript, code } = release();
  const { catalogue } = languageFiles();
  const bundles = catalogue ? [code, catalogue] : [code];
  const total = size([interpreter, library, script, ...pyscript, ...bundles]);
  let received = 0;

  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    onProgress(Math.min(1, received / total));
  }

  /** @param {File} file */
  async function request({ url, integrity }) {
    const response = await fetch(new URL(url, SITE), { integrity, signal });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response;
  }

  /** @param {File} file */
  async function whole(file) {
    const content = await (await request(file)).blob();
    count(file.bytes);
    return content;
  }

  /** @param {File} file */
  async function streamed(file) {
    const [response, beenHere] = await Promise.all([request(file), snapshot]);
    if (beenHere) {
      // The file is on this device. Only for an untouched response does the browser keep the
      // machine code that it compiles.
      count(file.bytes);
      return response;
    }
    const counter = new TransformStream({
      async transform(chunk, controller) {
        count(chunk.length);
        controller.enqueue(chunk);
        // Or on a fast connection the whole file would pass in one long task.
        await nextTask();
      },
    });
    return new Response(response.body?.pipeThrough(counter), response);
  }

  async function getScript() {
    const [source] = await Promise.all([script, ...pyscript].map(whole));
    return URL.createObjectURL(source);
  }

  async function getRuntime() {
    const [module, zip] = await Promise.all([
      streamed(interpreter).then(compile),
      streamed(library).then((response) => response.blob()),
    ]);
    return { interpreter: module, library: zip, snapshot: await snapshot };
  }

  const snapshot = loadSnapshot();
  const runtime = getRuntime();
  // Asked for last, so that on a slow line it comes while the interpreter is starting.
  const ours = runtime.then(() => Promise.all(bundles.map(whole)));
  return { script: getScript(), runtime, code: ours };
}

/** A timer would crawl in a hidden tab, and `scheduler.yield` jumps the queue. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** @param {File[]} files */
const size = (files) => files.reduce((sum, file) => sum + file.bytes, 0);

/** @param {Response} response */
function compile(response) {
  // Not every server knows the type that the compiler insists on.
  const type = "application/wasm";
  const typed = response.headers.get("Content-Type") === type;
  return WebAssembly.compileStreaming(
    typed ? response : new Response(response.body, { headers: { "Content-Type": type } }),
  );
}
