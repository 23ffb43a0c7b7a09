// Shows Python's sentences, and looks up the page's own. Numbers and dates are written by Intl.

import { make, offer, set } from "./dom.js";
import { language, lookUp } from "./runtime/language.js";
import { letterOf } from "./table/letters.js";

/**
 * @typedef {{card: string, rank: string, suit: string, name: string}} NamedCard
 * @typedef {{game: string, principle: string, name: string}} Principle
 * @typedef {string | number | NamedCard | {date: string} | {month: string} | {seconds: number}
 *   | {listed: Sentence[]} | Principle} Part
 * @typedef {Part[]} Sentence
 */

/**
 * One of the page's own messages, with its named arguments filled in.
 * @param {string} message a literal, so that it can be extracted
 * @param {Record<string, string>} [values]
 */
export const _ = (message, values = {}) =>
  lookUp(message).replace(/\{(\w+)\}/g, (_whole, name) => values[name]);

/**
 * @param {string} day such as 2026-12-25
 * @param {Intl.DateTimeFormatOptions} how
 */
export const dateText = (day, how) => new Date(`${day}T12:00`).toLocaleDateString(language(), how);

/** @param {number} share */
export const percent = (share) => share.toLocaleString(language(), { style: "percent" });

/** @param {number} seconds */
function clockText(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const figures = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return figures.map((figure, n) => `${figure}`.padStart(n ? 2 : 1, "0")).join(":");
}

/**
 * @param {Part} part
 * @param {(card: NamedCard) => string} cardText
 * @returns {string}
 */
function partText(part, cardText) {
  if (typeof part === "string") return part;
  if (typeof part === "number") return part.toLocaleString(language());
  if ("card" in part) return cardText(part);
  if ("principle" in part) return part.name;
  if ("date" in part) return dateText(part.date, { dateStyle: "long" });
  if ("month" in part) return dateText(part.month, { month: "long", year: "numeric" });
  if ("seconds" in part) return clockText(part.seconds);
  const items = part.listed.map((item) => item.map((one) => partText(one, cardText)).join(""));
  return new Intl.ListFormat(language()).format(items);
}

/** @param {NamedCard} card */
const label = ({ rank, suit }) => letterOf(rank) + suit;

/** As plain text. @param {Sentence} sentence */
export const written = (sentence) => sentence.map((part) => partText(part, label)).join("");

/** For a screen reader, which makes little of "Q♥". @param {Sentence} sentence */
export const spoken = (sentence) =>
  sentence.map((part) => partText(part, ({ name }) => name)).join("");

/** @param {Part} part @returns {(Node | string)[]} */
function partShown(part) {
  if (typeof part !== "object") return [partText(part, label)];
  if ("card" in part) {
    const named = { class: "named", "data-suit": part.card[1], role: "img" };
    const sign = make("i", {}, part.suit);
    return [make("b", { ...named, "aria-label": part.name }, letterOf(part.rank), sign)];
  }
  if ("principle" in part) {
    const { name, ...which } = part;
    return [set(offer(name, "chapter", which), { class: "link principle" })];
  }
  if (!("listed" in part)) return [partText(part, label)];
  return new Intl.ListFormat(language())
    .formatToParts(part.listed.map((_item, n) => `${n}`))
    .flatMap(({ type, value }) => (type === "element" ? shown(part.listed[+value]) : value));
}

/**
 * With its cards marked, since a font's own suit signs are tiny, and each principle a link.
 * @param {Sentence} sentence
 */
export const shown = (sentence) => sentence.flatMap(partShown);

/** Several sentences as one text. @param {Sentence[]} sentences */
export const inARow = (sentences) =>
  sentences.flatMap((sentence, n) => (n ? [" ", ...sentence] : sentence));
