// Stands in for Python on a first visit, from views that stinger/builder/first_views.py recorded:
// a deal of any game at once, and the first lesson. Python is asked the same, and catches up unseen.

import { parameters } from "../page/address.js";
import { draw } from "../page/draw.js";
import { languageFiles } from "../runtime/language.js";
import { enqueue, setUnderstudy } from "../runtime/python.js";
import { SITE } from "../runtime/release.js";
import { showEvents } from "../table/events.js";

/**
 * @typedef {import("../protocol.js").View} View
 * @typedef {import("../protocol.js").Reply} Reply
 * @typedef {{answer: unknown, events: Reply["events"], scene: string}} Cue
 *
 * @typedef {object} Recording
 * @property {Record<string, View & Required<Pick<View, "table">>>} deals by game
 * @property {string} game the one whose lesson it has
 * @property {string[]} exercises the first scene of each
 * @property {Record<string, {view: View, cues: Record<string, Cue>}>} scenes
 * @property {import("../words.js").Sentence[]} refusal
 */

/** The deal on show, for Python to take over. @type {{play: string, first_deal: string} | null} */
let firstDeal = null;
let over = false;
let unanswered = 0;
/** What Python has said while the page was ahead of it. @type {Reply | null} */
let held = null;
/** @type {(reply: Reply) => void} */
let show;

/** What Python, as it starts, has to know of this. From then on it is too late to begin. */
export function handOver() {
  over = true;
  return firstDeal;
}

/** @param {(reply: Reply) => void} onReply */
export async function rehearse(onReply) {
  show = onReply;
  const given = parameters();
  const starts = ["deal", "daily", "position", "moves", "learn", "puzzle"];
  if ([...given.keys()].some((name) => starts.includes(name.trim().toLowerCase()))) return;
  /** @type {Recording | undefined} */
  const recording = await fetch(new URL(languageFiles().first_views, SITE))
    .then((response) => response.json())
    .catch(() => {}); // Python's own view will come.
  const deal = recording?.deals[given.get("game") ?? recording.game];
  if (!recording || !deal?.table || over) return;

  firstDeal = asNewPlay(deal);
  draw(deal, { still: true }); // Dealing it would take the processor from Python.
  setUnderstudy(understudy(recording, deal));
}

/**
 * The recorded id would be every newcomer's, and two people's plays must not be taken for one.
 * @param {Recording["deals"][string]} deal
 */
function asNewPlay({ table }) {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  table.play = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return { play: table.play, first_deal: table.deal };
}

/**
 * @param {Recording} recording
 * @param {Recording["deals"][string]} deal
 * @returns {import("../runtime/python.js").Understudy}
 */
function understudy({ deals, game, exercises, scenes, refusal }, deal) {
  /** @type {Recording["scenes"][string] | undefined} */
  let scene;
  return (name, args) => {
    /** @type {Cue | undefined} */
    let cue;
    if (name === "learn_exercise" && deal.table.game === game) {
      scene = scenes[exercises[args.number ?? 0]];
    } else if (name === "choose_game" && deal.lesson?.welcome) {
      deal = deals[args.game];
      args = { ...args, ...asNewPlay(deal) };
    } else if (name === "leave_trip" || name === "decline_lesson") {
      scene = undefined;
      deal = { ...deal, lesson: null };
    } else if (scene?.view.lesson?.stage === "task" && (name === "tap" || name === "drop")) {
      cue = scene.cues[`${args.card} ${args.place ?? ""}`.trim()];
      if (!cue)
        return { answer: null, refusal: { kind: "", delivery: "toast", sentences: refusal } };
      scene = scenes[cue.scene];
    } else return null;

    unanswered++;
    enqueue(name, args).then(() => --unanswered || catchUp());
    draw(scene?.view ?? deal, { still: name === "choose_game" });
    showEvents(cue?.events ?? []);
    return { answer: cue?.answer ?? null, refusal: null };
  };
}

/**
 * Whether a reply has to wait, since the page already shows what comes after it.
 * @param {Reply} reply
 */
export function holdsBack(reply) {
  if (unanswered) {
    const [view, messages] = [held?.view, held?.messages ?? []];
    const shown = reply.messages.filter(({ delivery }) => delivery !== "aloud");
    held = {
      ...reply,
      view: { ...view, ...reply.view },
      messages: [...messages, ...shown],
      events: [],
    };
    return true;
  }
  firstDeal = null;
  setUnderstudy(null);
  return false;
}

function catchUp() {
  if (held) show(held);
  held = null;
}
