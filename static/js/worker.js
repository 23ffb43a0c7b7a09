// Starts Python in a PyScript worker. The page downloads the parts, where it can count them and
// notice a stall, and hands them to workers/loader.js.

import { download } from "./download.js";
import { release, SITE } from "./release.js";
import { forgetSnapshot, saveSnapshot } from "./snapshot.js";

/**
 * @typedef {object} Python
 * @property {(text: string) => Promise<string>} ask rejects if Python throws; never settles once
 *   the worker is stopped or dead
 * @property {() => void} stop
 * @property {Promise<unknown>} died
 *
 * @typedef {Worker & {sync: Record<string, (text?: string) => Promise<string>>}} PyWorker
 */

const NO_WEBASSEMBLY =
  "This browser has WebAssembly turned off, and the game needs it. " +
  "Turn it on for this site, or try another browser.";
const TOO_OLD = "This browser cannot run the game. Update it, or try another browser.";
const NOT_DOWNLOADED = "The game could not be downloaded. Check your connection and try again.";
const STALLED = "The download has stalled. Check your connection and try again.";
const NOT_STARTED = "The game could not start. Try again, or try another browser.";

// How long to wait for the next byte or the next step. Generous, for slow phones.
const PATIENCE_MS = 30_000;

// How far the bar has got after each step.
const DOWNLOADED = 0.8;
const INTERPRETER_UP = 0.92;

const PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";

/**
 * Kept from the first start, so that a restart is quick and runs the same release.
 * @type {import("./download.js").Download | undefined}
 */
let downloaded;

/**
 * Rejects with an Error whose message is meant for the player, and may then be called again.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function startWorker(onProgress) {
  if (typeof WebAssembly !== "object") throw new Error(NO_WEBASSEMBLY);

  const attempt = new AbortController();
  const { signal } = attempt;
  const failed = new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)));
  let timer = 0;
  let reached = 0;
  let over = false;

  /** @param {number} fraction */
  function advance(fraction) {
    if (over) return;
    reached = Math.max(reached, fraction);
    const message = reached < DOWNLOADED ? STALLED : NOT_STARTED;
    clearTimeout(timer);
    timer = setTimeout(() => attempt.abort(new Error(message)), PATIENCE_MS);
    onProgress(reached);
  }

  try {
    advance(downloaded ? DOWNLOADED : 0);
    const files = downloaded ?? download((fraction) => advance(fraction * DOWNLOADED), signal);
    Promise.all(Object.values(files)).catch((cause) => {
      const message = cause instanceof WebAssembly.CompileError ? TOO_OLD : NOT_DOWNLOADED;
      attempt.abort(new Error(message, { cause }));
    });
    const started = launch(files, signal, () => advance(INTERPRETER_UP));
    started.catch((cause) => attempt.abort(new Error(NOT_STARTED, { cause })));
    const worker = await Promise.race([failed, started.catch(() => failed)]);
    downloaded = files;
    onProgress(1);
    return {
      ask: (text) => worker.sync.answer(text),
      stop: () => worker.terminate(),
      died: new Promise((resolve) => worker.addEventListener("error", resolve)),
    };
  } catch (error) {
    // In case they were to blame.
    downloaded = undefined;
    forgetSnapshot();
    throw error;
  } finally {
    over = true;
    clearTimeout(timer);
  }
}

/**
 * @param {import("./download.js").Download} files
 * @param {AbortSignal} signal
 * @param {() => void} onInterpreterUp
 * @returns {Promise<PyWorker>}
 */
async function launch(files, signal, onInterpreterUp) {
  // Imported only once it has been fetched: a browser may remember a failed import until reload.
  const script = await files.script;
  const { PyWorker, hooks } = await importPyScript();
  signal.throwIfAborted();

  // PyWorker() gives the worker only when it is ready. This hook has it from the start.
  hooks.main.onWorker.clear();
  hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Worker} */ worker) => {
    signal.addEventListener("abort", () => worker.terminate());
    worker.addEventListener("message", ({ data }) => {
      if (data instanceof Blob) saveSnapshot(data);
      if (data === "interpreter up") onInterpreterUp();
      if (data === "runtime" || data === "code") {
        files[/** @type {"runtime" | "code"} */ (data)].then(
          (part) => worker.postMessage(part),
          () => {}, // startWorker reports it.
        );
      }
    });
  });

  const worker = await PyWorker(script, {
    version: new URL(release().loader, SITE).href,
    config: { sync_main_only: true },
  });
  await worker.sync.ready();
  return worker;
}

async function importPyScript() {
  // It reads from the page which plugins to load, once for each of its two kinds of Python.
  for (const tag of ["py-config", "mpy-config"].filter((tag) => !document.querySelector(tag))) {
    const config = document.head.appendChild(document.createElement(tag));
    config.textContent = JSON.stringify({ plugins: PLUGINS.split(" ").map((name) => `!${name}`) });
  }
  const pyscript = await import(new URL(release().pyscript[0].url, SITE).href);
  await customElements.whenDefined("py-script");
  return pyscript;
}
