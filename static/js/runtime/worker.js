// Starts Python in a PyScript worker. The page downloads the parts, where it can count them and
// notice a stall, and hands them to workers/loader.js.

import { make } from "../dom.js";
import { _ } from "../words.js";
import { mayCrashOnWasmGc } from "./devices.js";
import { download } from "./download.js";
import { isSuperseded, release, SITE } from "./release.js";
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

const REASONS = {
  noWebAssembly: () =>
    _(
      "This browser has WebAssembly turned off, and the game needs it. Turn it on for this site, or try another browser.",
    ),
  refused: () =>
    _(
      "This browser could not run what it downloaded. Try again, and if that fails, update it or try another browser.",
    ),
  notDownloaded: () => _("The game could not be downloaded. Check your connection and try again."),
  stalled: () => _("The download has stalled. Check your connection and try again."),
  notStarted: () => _("The game could not start. Try again, or try another browser."),
};

class StartError extends Error {
  /**
   * @param {keyof typeof REASONS} reason
   * @param {unknown} [cause]
   */
  constructor(reason, cause) {
    super(REASONS[reason](), { cause });
    this.reason = reason;
  }
}

// How long to wait for the next byte or the next step. Generous, for slow phones.
const PATIENCE_SECONDS = 30;

// How far the bar has got after each step.
const DOWNLOADED = 0.8;
const INTERPRETER_UP = 0.92;
const SMALLEST_STEP = 0.02;

const PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";

/**
 * Kept from the first start, so that a restart downloads little and runs the same release.
 * @type {import("./download.js").Download | undefined}
 */
let downloaded;
/** The worker, if it was started with no service worker in charge. @type {Worker | null} */
let uncontrolled = null;

/** Resolves to whether Python, as it is running now, needs the network no more. */
export function cutLoose() {
  const { port1, port2 } = new MessageChannel();
  if (!uncontrolled) return Promise.resolve(true);
  uncontrolled.postMessage("stored", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/**
 * Rejects with an Error whose message is meant for the player, and may then be called again.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function startWorker(onProgress) {
  if (typeof WebAssembly !== "object") throw new StartError("noWebAssembly");
  try {
    return await attemptStart(onProgress, false).catch((/** @type {StartError} */ error) => {
      if (error.reason !== "notStarted") throw error;
      // The quick start leans on Pyodide's insides, and on a snapshot that may be damaged.
      console.warn(error);
      forgetSnapshot();
      return attemptStart(onProgress, true);
    });
  } catch (error) {
    downloaded = undefined; // In case they were to blame.
    if (!(await isSuperseded())) throw error;
    location.reload();
    return new Promise(() => {});
  }
}

/**
 * @param {(fraction: number) => void} onProgress
 * @param {boolean} ordinary whether to start Pyodide by its documented options alone
 * @returns {Promise<Python>}
 */
async function attemptStart(onProgress, ordinary) {
  const attempt = new AbortController();
  const { signal } = attempt;
  const failed = new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)));
  let shown = -Infinity;
  let waited = 0;
  let over = false;
  const controlled = navigator.serviceWorker?.controller;

  // Seconds are counted one by one, so that a sleeping device does not look like a stall.
  const timer = setInterval(() => {
    if (++waited < PATIENCE_SECONDS) return;
    attempt.abort(new StartError(shown + SMALLEST_STEP < DOWNLOADED ? "stalled" : "notStarted"));
  }, 1000);

  /** @param {number} fraction */
  function advance(fraction) {
    waited = 0;
    // Repainting the bar for every packet would take time from Python.
    if (!over && fraction >= shown + SMALLEST_STEP) onProgress((shown = fraction));
  }

  try {
    advance(downloaded ? DOWNLOADED : 0);
    const files = downloaded ?? download((fraction) => advance(fraction * DOWNLOADED), signal);
    for (const stage of Object.values(files)) {
      stage.catch((cause) => {
        const reason = cause instanceof WebAssembly.CompileError ? "refused" : "notDownloaded";
        attempt.abort(new StartError(reason, cause));
      });
    }
    Promise.all(Object.values(files)).then(
      () => (downloaded = files),
      () => {},
    );
    const worker = await Promise.race([failed, launch(files, loader(ordinary), attempt, advance)]);
    onProgress(1);
    uncontrolled = controlled ? null : worker;
    return {
      ask: (text) => worker.sync.answer(text),
      stop: () => worker.terminate(),
      died: new Promise((resolve) => worker.addEventListener("error", resolve)),
    };
  } finally {
    over = true;
    clearInterval(timer);
  }
}

/** The address of workers/loader.js, with what is asked of it. @param {boolean} ordinary */
function loader(ordinary) {
  const address = new URL(release().loader, SITE);
  if (ordinary) address.searchParams.set("ordinary", "");
  if (mayCrashOnWasmGc()) address.searchParams.set("no-gc", "");
  return address.href;
}

/**
 * Aborts the attempt, with the reason for the player, if the worker cannot be started.
 * @param {import("./download.js").Download} files
 * @param {string} version PyScript's name for the address of Pyodide
 * @param {AbortController} attempt
 * @param {(fraction: number) => void} advance
 * @returns {Promise<PyWorker>}
 */
async function launch(files, version, attempt, advance) {
  let loaderRuns = false;

  /** @param {Worker} worker */
  function attend(worker) {
    attempt.signal.addEventListener("abort", () => worker.terminate());
    worker.addEventListener("message", ({ data }) => {
      if (data instanceof Blob) saveSnapshot(data);
      if (data === "interpreter up") advance(INTERPRETER_UP);
      if (data === "runtime" || data === "code") {
        loaderRuns = true;
        const part = data === "code" ? files.code : files.runtime;
        part.then((content) => worker.postMessage(content)).catch(fail);
      }
    });
  }

  /** @param {unknown} cause */
  function fail(cause) {
    // Until the loader runs, a TypeError is how a browser says that it could not fetch a module.
    const reason = !loaderRuns && cause instanceof TypeError ? "notDownloaded" : "notStarted";
    attempt.abort(new StartError(reason, cause));
  }

  try {
    // Imported only once it has been fetched: a browser may remember a failed import until reload.
    const script = await files.script;
    const { PyWorker, hooks } = await importPyScript();
    attempt.signal.throwIfAborted();
    // PyWorker() gives the worker only when it is ready. This hook has it from the start.
    hooks.main.onWorker.clear();
    hooks.main.onWorker.add((/** @type {any[]} */ ...given) => attend(given[1]));
    const worker = await PyWorker(script, { version, config: { sync_main_only: true } });
    await worker.sync.ready();
    return worker;
  } catch (cause) {
    fail(cause);
    throw attempt.signal.reason;
  }
}

async function importPyScript() {
  // It reads from the page which plugins to load, once for each of its two kinds of Python.
  for (const tag of ["py-config", "mpy-config"].filter((tag) => !document.querySelector(tag))) {
    const config = document.head.appendChild(document.createElement(tag));
    config.textContent = JSON.stringify({ plugins: PLUGINS.split(" ").map((name) => `!${name}`) });
  }
  // Its modules would otherwise find each other one by one, each behind a frame of drawing.
  for (const { url } of release().pyscript) {
    document.head.append(make("link", { rel: "modulepreload", href: new URL(url, SITE).href }));
  }
  const pyscript = await import(new URL(release().pyscript[0].url, SITE).href);
  await customElements.whenDefined("py-script");
  return pyscript;
}
