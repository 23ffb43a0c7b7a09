// What the player does with cards, whether by pointer, key or screen reader.

import { announce, toast } from "../page/messages.js";
import { ask } from "../runtime/python.js";
import { cardElement } from "../table/cards.js";
import { findCard, findPlace, isLocked } from "../table/find.js";
import { attend, attention } from "../table/marks.js";
import { shake } from "../table/motion.js";
import { view } from "../view.js";
import { _, written } from "../words.js";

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

/** A card that does not lift is tapped instead, for Python to say why. @param {number} id */
export async function pickUp(id) {
  const { card, place } = findCard(id) ?? {};
  if (!card?.name || isLocked()) return;
  if (!card.lifts) return tap({ id, place: place?.id }, false);
  attend({ held: id });
  const listed = (card.to ?? []).map((to) => [`${findPlace(to)?.name}`]);
  const values = { card: card.twin_name ?? card.name, places: written([{ listed }]) };
  announce(
    listed.length
      ? _("Picked up: {card}. It can go to: {places}.", values)
      : _("Picked up: {card}. It has no move.", values),
  );
}

const emptyHand = () => attend({ held: null, over: null });

export function putBack() {
  const { name, twin_name: card = name } = findCard(attention.held)?.card ?? {};
  if (card) announce(_("Put back: {card}.", { card }));
  emptyHand();
}

/**
 * @param {number} id
 * @param {string} place
 */
export async function drop(id, place) {
  const found = findCard(id);
  if (!found?.card.card || found.place.id === place || isLocked()) return putBack();
  emptyHand();
  refuse(
    id,
    await ask("drop", { card: found.card.card, card_id: id, place, play: view.table.play }),
  );
}

/**
 * Whether a tap means "put it here". On a card that it builds on, it does even if the move is
 * refused, so that the player learns why.
 * @param {NonNullable<ReturnType<typeof findCard>>} held
 * @param {string} place
 * @param {import("../protocol.js").CardView} [card]
 */
function isAimedAt(held, place, card) {
  const { cards, fan, press } = findPlace(place) ?? {};
  const onTop = fan === "down" && place !== held.place.id && card === cards?.at(-1);
  const builds = card ? onTop && held.card.parents?.includes(card.id) : !press;
  return held.card.to?.includes(place) || builds;
}

/**
 * A tap, or Enter: put down the card in hand if it can go here, else play this card.
 * @param {{id?: number, place?: string}} touched
 * @param {boolean} [choosing] pick the card up, so that the player can say where it goes
 * @returns {Promise<void>}
 */
export async function tap({ id, place }, choosing = view.settings.tap_picks_up) {
  const [held, card] = [findCard(attention.held), findCard(id)?.card];
  const press = findPlace(place)?.press;
  if (held && place && isAimedAt(held, place, card)) return drop(held.card.id, place);
  putBack();
  if (isLocked() || (held && held.card === card)) return;
  if (press) {
    const outcome = await ask(press.request);
    if (outcome.refusal) attend({ inTheWay: press.in_the_way });
    return refuse(id, outcome);
  }
  if (!card?.card) return;
  if (choosing && card.lifts) return pickUp(card.id);
  const reply = await ask("tap", { card: card.card, card_id: card.id, play: view.table.play });
  if (reply.answer?.pick_up) pickUp(card.id);
  refuse(id, reply);
}

/** Every card that can go to its foundation. */
export async function sendHome() {
  putBack();
  if (!isLocked()) refuse(undefined, await ask("gather", { play: view.table.play }));
}

/**
 * @param {number | undefined} id
 * @param {{refusal: import("../protocol.js").Message | null}} outcome
 */
function refuse(id, { refusal }) {
  if (!refusal) return;
  toast(refusal.sentences);
  const card = findCard(id)?.card;
  if (card) shake(cardElement(card.id));
}
