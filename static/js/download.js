// Fetches everything that Python is made of, all at once, counting the bytes.

import { release, SITE } from "./release.js";

/**
 * @typedef {object} Download
 * @property {Promise<string>} script the address of a copy of worker.py, given once PyScript has
 *   arrived too, so that the worker can start while the large parts are on their way
 * @property {Promise<import("../workers/loader.js").Parts>} parts
 */

/**
 * @param {(fraction: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Download}
 */
export function download(onProgress, signal) {
  const { interpreter, library, script, pyscript, code } = release();
  const files = [interpreter, library, script, ...pyscript, ...code];
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;

  /** @param {number} bytes */
  const count = (bytes) => onProgress(Math.min(1, (received += bytes) / total));

  /** @param {import("./release.js").File} file */
  async function request({ url, integrity }) {
    const cache = integrity ? "no-cache" : "default";
    const response = await fetch(new URL(url, SITE), { integrity, cache, signal });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response;
  }

  /** @param {import("./release.js").File} file */
  async function whole(file) {
    const content = await (await request(file)).arrayBuffer();
    count(content.byteLength);
    return content;
  }

  /**
   * Counts a copy as it arrives. The response itself stays as fetch() gave it, because only then
   * does the browser keep the machine code that it compiles from it.
   * @param {import("./release.js").File} file
   */
  async function streamed(file) {
    const response = await request(file);
    const counter = new WritableStream({ write: (chunk) => count(chunk.length) });
    const copy = response.clone();
    copy.body?.pipeTo(counter).catch(() => {}); // The response's own reader fails too.
    return response;
  }

  return {
    script: Promise.all([script, ...pyscript].map(whole)).then(([source]) =>
      URL.createObjectURL(new Blob([source])),
    ),
    parts: Promise.all([
      streamed(interpreter).then(compile),
      streamed(library).then((response) => response.blob()),
      Promise.all(code.map(whole)),
    ]).then(([interpreter, library, contents]) => ({
      interpreter,
      library,
      code: contents.map((content, index) => [code[index].url, content]),
    })),
  };
}

/** @param {Response} response */
function compile(response) {
  // Not every server knows the type that the compiler insists on.
  const type = "application/wasm";
  const typed = response.headers.get("Content-Type") === type;
  return WebAssembly.compileStreaming(
    typed ? response : new Response(response.body, { headers: { "Content-Type": type } }),
  );
}
