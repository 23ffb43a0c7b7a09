// What the player does with cards, whether by pointer, key or screen reader.

import { attend, attention } from "../table/marks.js";
import { announce, toast } from "../page/messages.js";
import { shake } from "../table/motion.js";
import { ask } from "../runtime/python.js";
import { cardElements } from "../table/table.js";
import { findCard, findPlace, view } from "../view.js";

/**
 * The card and place that an element of the table stands for.
 * @param {EventTarget | null} target
 * @returns {{id?: number, place?: string}}
 */
export function meaningOf(target) {
  if (!(target instanceof Element)) return {};
  const id = target.closest("[data-id]")?.getAttribute("data-id");
  const place = target.closest("[data-pile]")?.getAttribute("data-pile") ?? undefined;
  return { id: id ? Number(id) : undefined, place };
}

/** @param {number} id */
export function pickUp(id) {
  const card = findCard(id)?.card;
  if (!card?.card || view.review) return;
  attend({ held: id });
  const places = card.to?.map((to) => findPlace(to)?.name).join(", ");
  announce(
    `Picked up the ${card.name}. ${places ? `It can go to: ${places}.` : "It has no move."}`,
  );
}

export const putBack = () => attend({ held: null, over: null });

/**
 * @param {number} id
 * @param {string} place
 */
export async function drop(id, place) {
  const found = findCard(id);
  putBack();
  if (!found?.card.card || found.place.id === place) return;
  refuse(id, await ask("drop", { card: found.card.card, place, board: view.table.board }));
}

/**
 * A tap, or Enter: put down the card in hand if it can go here, else play this card.
 * @param {{id?: number, place?: string}} touched
 * @param {boolean} [choosing] pick the card up, so that the player can say where it goes
 */
export async function tap({ id, place }, choosing = Boolean(view.settings.tap_picks_up)) {
  const [held, card] = [findCard(attention.held), findCard(id)?.card];
  if (held && place && (held.card.to?.includes(place) || (!card && place !== "reserve"))) {
    return drop(held.card.id, place);
  }
  putBack();
  if (view.review || (held && held.card === card)) return;
  if (place === "reserve") return refuse(id, await ask("deal"));
  if (!card?.card) return;
  if (choosing) return pickUp(card.id);
  const reply = await ask("tap", { card: card.card, board: view.table.board });
  if (reply.pick_up) pickUp(card.id);
  refuse(id, reply);
}

/**
 * @param {number | undefined} id
 * @param {import("../runtime/python.js").Reply} reply
 */
function refuse(id, { error, spoken_error }) {
  if (!error) return;
  toast(error, spoken_error);
  const element = cardElements.get(id ?? -1);
  if (element) shake(element);
}
