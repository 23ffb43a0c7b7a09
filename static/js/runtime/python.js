// The conversation with Python: one request at a time, in the order made, none ever lost. A
// request stays in the queue until it is answered, so a new worker can take over from a dead one.

import { BATCH } from "../storage/archive.js";
import * as storage from "../storage/storage.js";
import { _ } from "../words.js";
import { startWorker } from "./worker.js";

const PATIENCE_SECONDS = 8;
// These are no act of the player's, so what they write gives way to another tab's moves.
const UNASKED = ["tick", "think"];
// These may go through every play that a player has.
const LENGTHY = ["export_backup", "import_backup", "join_players", "undo_change"];

/**
 * @typedef {import("../protocol.js").Requests} Requests
 * @typedef {import("../protocol.js").Reply} Reply
 * @typedef {import("../protocol.js").Message} Message
 * @typedef {import("./worker.js").Python} Python
 * @typedef {Pick<import("../protocol.js").Request, "stored" | "archived">} News
 *
 * @typedef {object} Queued
 * @property {keyof Requests} name
 * @property {object} args
 * @property {(outcome: {answer: any, refusal: any}) => void} [resolve]
 * @property {boolean} [failedBefore]
 *
 * Answers some requests in Python's place, and gives null for the others.
 * @typedef {(name: keyof Requests, args: any) => {answer: any, refusal: any} | null} Understudy
 *
 * @typedef {object} Page
 * @property {() => Requests["start"]["args"]} startWith
 * @property {(answer: Requests["start"]["answer"]) => void} onStart
 * @property {() => {active: boolean, durable: boolean}} state
 * @property {(fraction: number) => void} onProgress
 * @property {(reply: Reply) => void} onReply
 * @property {(saved: boolean) => void} onSaved
 * @property {() => void} onRestart
 * @property {(message: string) => void} onFailure
 */

/**
 * @template {keyof Requests} Name
 * @typedef {{answer: Requests[Name]["answer"], refusal: null} | {answer: null, refusal: Message}} Outcome
 */

/** @type {Queued[]} */
const queue = [];
/** @type {Page} */
let page;
/** @type {Understudy | null} */
let understudy = null;
let wake = () => {};
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {{} extends Requests[Name]["args"] ? [Requests[Name]["args"]?] : [Requests[Name]["args"]]} args
 * @returns {Promise<Outcome<Name>>} resolved once the reply has been drawn
 */
export function ask(name, ...args) {
  const outcome = understudy?.(name, args[0] ?? {});
  return outcome ? Promise.resolve(outcome) : enqueue(name, args[0] ?? {});
}

/**
 * @param {keyof Requests} name
 * @param {object} args
 * @returns {Promise<any>}
 */
export const enqueue = (name, args) =>
  new Promise((resolve) => {
    queue.push({ name, args, resolve });
    wake();
  });

/** @param {Understudy | null} standIn */
export const setUnderstudy = (standIn) => (understudy = standIn);

export function tick() {
  if (queue.at(-1)?.name !== "tick" || queue.length === 1) ask("tick");
}

/** Resolves once every request made so far has been answered, drawn and saved. */
export const settled = () => ask("tick").then(() => saving);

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
    const stored = storage.everything(); // Listed while Python starts.
    let python;
    try {
      python = await startWorker(page.onProgress);
    } catch (error) {
      page.onFailure(/** @type {Error} */ (error).message);
      return;
    }
    const learnt = await exchange(python, "learn", {}, await stored);
    const reply = learnt && (await converse(python, { name: "start", args: page.startWith() }));
    falseStarts = reply ? 0 : falseStarts + 1;
    if (reply) {
      page.onStart(reply.answer);
      await serve(python, reply.busy);
    }
    python.stop();
    page.onRestart();
  }
  page.onFailure(_("The game keeps stopping. Your games are saved."));
}

/**
 * Answer requests, and let Python think between them. Returns only when the worker has failed.
 * @param {Python} python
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
    const reply = await converse(python, request);
    // A request that has brought down two workers is given up, rather than bring down a third.
    if (request === queue[0] && (reply || request.failedBefore)) {
      queue.shift();
      const sentences = [[_("That did not work. Your game is unchanged.")]];
      request.resolve?.(
        reply ?? { answer: null, refusal: { kind: "", delivery: "toast", sentences } },
      );
    }
    request.failedBefore = true;
    if (!reply) return;
    busy = reply.busy;
  }
}

/**
 * Make a request, and hand over whatever archived records it turns out to need.
 * @param {Python} python
 * @param {Queued} request
 * @returns {Promise<Reply | null>} null if the worker failed
 */
async function converse(python, { name, args }) {
  for (;;) {
    const reply = await exchange(python, name, args, await storage.changes());
    if (!reply?.needs.length) {
      try {
        if (reply) page.onReply(reply);
      } catch (error) {
        reportError(error); // A fault in drawing must not end the conversation.
      }
      return reply;
    }
    for (let start = 0; start < reply.needs.length; start += BATCH) {
      const stored = await storage.read(reply.needs.slice(start, start + BATCH));
      if (!(await exchange(python, "learn", {}, { stored, archived: [] }))) return null;
    }
  }
}

/**
 * @param {Python} python
 * @param {keyof Requests} name
 * @param {object} args
 * @param {News} news
 * @returns {Promise<Reply | null>} null if the worker threw, hung or died
 */
async function exchange(python, name, args, news) {
  const state = { now: Date.now(), tick: performance.now(), today: today(), ...page.state() };
  /** @type {import("../protocol.js").Request} */
  const request = { name, args, page: state, ...news };
  const text = JSON.stringify(request);
  // Seconds are counted one by one, so that a sleeping device does not look like a hung worker.
  let seconds = PATIENCE_SECONDS + text.length / 100_000 + (LENGTHY.includes(name) ? 60 : 0);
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

  /** @type {Reply} */
  const reply = JSON.parse(answer);
  const { writes, for_archive } = reply;
  if (name === "start" || Object.keys(writes).length || for_archive.length) {
    const saved = storage.save(writes, for_archive, UNASKED.includes(name)).then(page.onSaved);
    saving = Promise.all([saving, saved]).then(() => null);
  }
  return reply;
}
