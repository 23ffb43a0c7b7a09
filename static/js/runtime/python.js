// The conversation with Python: one request at a time, in the order made, none ever lost. A
// request stays in the queue until it is answered, so a new worker can take over from a dead one.

import * as archive from "../storage/archive.js";
import * as storage from "../storage/storage.js";
import { startWorker } from "./worker.js";

const PATIENCE_SECONDS = 8;
const KEEPS_FAILING = "The game keeps stopping. Your games are saved.";

/**
 * @typedef {Record<string, any>} Reply see stinger/app.py
 *
 * @typedef {object} Request
 * @property {string} name
 * @property {object} args
 * @property {storage.Changes} [stored]
 * @property {(reply: Reply) => void} [resolve]
 * @property {boolean} [failedBefore]
 *
 * @typedef {object} Page
 * @property {() => object} startWith
 * @property {() => {active: boolean, durable: boolean}} state
 * @property {(fraction: number) => void} onProgress
 * @property {(reply: Reply) => void} onReply
 * @property {(saved: boolean) => void} onSaved
 * @property {() => void} onRestart
 * @property {(message: string) => void} onFailure
 */

/** @type {Request[]} */
const queue = [];
/** @type {Page} */
let page;
let wake = () => {};
/** @type {Promise<unknown>} */
let saving = Promise.resolve();
/** @type {Promise<unknown>} */
let reading = Promise.resolve();

/**
 * @param {string} name
 * @param {object} [args]
 * @param {storage.Changes} [stored]
 * @returns {Promise<Reply>}
 */
export function ask(name, args = {}, stored = {}) {
  return new Promise((resolve) => {
    queue.push({ name, args, stored, resolve });
    wake();
  });
}

export function tick() {
  if (queue.at(-1)?.name !== "tick" || queue.length === 1) ask("tick");
}

export const whenSaved = () => saving;

/** Resolves, to whether the archive could be read, once Python knows every finished game. */
export function readArchive() {
  const read = reading.then(async () => {
    try {
      let asked;
      // The next batch is read while Python takes in this one.
      for await (const batch of archive.changes()) {
        await asked;
        asked = ask("tick", {}, batch);
      }
      await asked;
      return true;
    } catch {
      return false;
    }
  });
  reading = read;
  return read;
}

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Start Python and keep it running. After a failure has been reported, it may be called again.
 * @param {Page} thePage
 */
export async function run(thePage) {
  page = thePage;
  for (let falseStarts = 0; falseStarts < 2;) {
    let python;
    try {
      python = await startWorker(page.onProgress);
    } catch (error) {
      page.onFailure(/** @type {Error} */ (error).message);
      return;
    }
    const start = { name: "start", args: page.startWith(), stored: storage.everything() };
    const reply = await exchange(python, start);
    falseStarts = reply ? 0 : falseStarts + 1;
    if (reply) {
      readArchive();
      await serve(python, reply.busy);
    }
    python.stop();
    page.onRestart();
  }
  page.onFailure(KEEPS_FAILING);
}

/**
 * Answer requests, and let Python think between them. Returns only when the worker has failed.
 * @param {import("./worker.js").Python} python
 * @param {boolean} busy
 */
async function serve(python, busy) {
  let dead = false;
  python.died.then(() => {
    dead = true;
    wake();
  });
  while (!dead) {
    if (!queue.length && !busy) {
      await new Promise((resolve) => (wake = () => resolve(null)));
      continue;
    }
    const request = queue[0] ?? { name: "think", args: {} };
    const reply = await exchange(python, request);
    // A request that has brought down two workers is given up, rather than bring down a third.
    if (request === queue[0] && (reply || request.failedBefore)) {
      queue.shift();
      request.resolve?.(reply ?? { error: "That did not work. Your game is unchanged." });
    }
    request.failedBefore = true;
    if (!reply) return;
    busy = reply.busy;
  }
}

/**
 * @param {import("./worker.js").Python} python
 * @param {Request} request
 * @returns {Promise<Reply | null>} null if the worker threw, hung or died
 */
async function exchange(python, { name, args, stored }) {
  const at = { now: Date.now(), tick: performance.now(), today: today(), ...page.state() };
  const text = JSON.stringify({
    do: name,
    with: args,
    at,
    stored: { ...stored, ...storage.changes() },
  });
  // Seconds are counted one by one, so that a sleeping device does not look like a hung worker.
  let seconds = PATIENCE_SECONDS + text.length / 500_000 + (name === "export" ? 60 : 0);
  let watchdog = 0;
  const answer = await new Promise((resolve) => {
    watchdog = setInterval(() => --seconds <= 0 && resolve(null), 1000);
    python.ask(text).then(resolve, (error) => {
      console.error(error);
      resolve(null);
    });
  });
  clearInterval(watchdog);
  if (answer === null) return null;

  const reply = JSON.parse(answer);
  if (name === "start" || Object.keys(reply.writes).length) {
    const saved = storage.save(reply.writes, name === "tick").then(page.onSaved);
    saving = Promise.all([saving, saved]).then(() => null);
  }
  try {
    page.onReply(reply);
  } catch (error) {
    reportError(error); // A fault in drawing must not end the conversation.
  }
  return reply;
}
