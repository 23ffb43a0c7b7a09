// Opening and closing the dialogs, and having each filled with what it shows.

import { all, dialog, set } from "../dom.js";
import { tick } from "../runtime/python.js";

/** By the id of a dialog. @typedef {Record<string, (details: any) => unknown>} Fillers */

// These only lead elsewhere, and close as they do.
const PASSED_THROUGH = ["menu", "new-deal", "coach"];

/** @type {Fillers} */
let lists = {};
/** @type {Fillers} */
let fillers = {};

/** What each dialog was last opened with. @type {Map<string, object>} */
export const openedWith = new Map();

/**
 * @param {Fillers} changing these are filled again after each change
 * @param {Fillers} others
 */
export function fillWith(changing, others) {
  [lists, fillers] = [changing, { ...changing, ...others }];
}

/**
 * @param {string} id
 * @param {object} [details] for its filler, and for the fields that have these names
 */
export async function openDialog(id, details = {}) {
  for (const other of PASSED_THROUGH) dialog(other).close();
  openedWith.set(id, details);
  for (const error of all(".error", dialog(id))) error.textContent = "";
  for (const [name, value] of Object.entries(details)) {
    for (const input of all(`input[name=${name}]`, dialog(id))) Object.assign(input, { value });
  }
  if (!dialog(id).open) {
    dialog(id).showModal();
    all(".body", dialog(id))[0].scrollTop = 0;
    tick(); // The clock stops.
  }
  await fill(id);
}

/** @param {string} id */
async function fill(id) {
  set(dialog(id), { "aria-busy": "true" });
  await fillers[id]?.(openedWith.get(id));
  set(dialog(id), { "aria-busy": null });
  // A button that has just gone would leave the keyboard nowhere.
  if (document.activeElement === document.body) all(".body", dialog(id))[0].focus();
}

/** Bring the open lists up to date. */
export const refill = () =>
  Promise.all(
    Object.keys(lists)
      .filter((id) => dialog(id).open)
      .map(fill),
  );

export function closeDialogs() {
  for (const { id } of all("dialog[open]")) dialog(id).close();
}

/** @param {import("../protocol.js").NameWanted | null} wanted */
export function askForName(wanted) {
  if (!wanted) return;
  openDialog("name", { game: wanted.game, day: wanted.day, name: wanted.suggestion });
}
