// The face of a card. Ranks are drawn, not typeset, to be the same size on every device.

import { make, makeSvg } from "../dom.js";
import { letterOf } from "./letters.js";

/** Strokes in a box 10 wide and 14 high. @type {Record<string, string>} */
const RANKS = {
  A: "M.3 14 5 0l4.7 14M2 9.8h6",
  2: "M1 3.6C1-1.2 9.2-1.2 9.2 3.8 9.2 7.2 3.5 9.5 1 14h8.4",
  3: "M1.2 2.4C3-1 9-.6 9 3.3c0 2.3-2 3.3-4.4 3.3 2.9 0 4.8 1.3 4.8 3.6 0 4.6-7 4.8-8.6 1.2",
  4: "M7.6 14V0L.4 10.2H10",
  5: "M8.8 0H2.2l-.8 6.4c2.6-2.2 8-1.4 8 3.1 0 5.3-6.8 5.7-8.5 2.2",
  6: "M8.4.9C4-1.6.7 1.8.7 8.2.7 12 2.4 14 5.1 14c2.6 0 4.3-1.8 4.3-4.3C9.4 4.2 2 3.9.8 9",
  7: "M.6 0h8.8L3.6 14",
  8: "M5 6.5a3.8 3.25 0 1 1 .01 0 4.4 3.75 0 1 1-.02 0z",
  9: "M1.6 13.1C6 15.6 9.3 12.2 9.3 5.8 9.3 2 7.6 0 4.9 0 2.3 0 .6 1.8.6 4.3.6 9.8 8 10.1 9.2 5",
  T: "M0 2 2.4 0v14M10.6 0c-5.3 0-5.3 14 0 14s5.3-14 0-14z",
  J: "M8.2 0v9.8c0 5.5-7 5.5-7.2.6",
  Q: "M5.2 0c-6.7 0-6.7 13.6 0 13.6S11.9 0 5.2 0zM6 9.6l4.4 4.6",
  K: "M1.2 0v14m8-14L1.4 8.4m2.8-2.6L9.6 14",
  B: "M1.2 6.6H5c5.2 0 5.2-6.6 0-6.6H1.2v14h4.2c5.6 0 5.6-7.4-.4-7.4",
  D: "M1.2 0v14H4c7.6 0 7.6-14 0-14z",
  R: "M1.2 14V0H5c5.6 0 5.6 7.6 0 7.6H1.2m4 0L9.4 14",
  V: "M.3 0 5 14 9.7 0",
  Д: "M0 14v-2.8h10.4V14M8.6 11.2V0H3.4c0 5-.4 8.6-2 11.2",
  Т: "M.2 0h9.6M5 0v14",
};
// Cyrillic letters that have the shapes of Latin ones.
Object.assign(RANKS, { В: RANKS.B, К: RANKS.K });

/** Shapes in a box of 100 by 100. @type {Record<string, string>} */
const SUITS = {
  C: "M33 39.5a23 23 0 1 1 34 0A23 23 0 1 1 55.2 66C56 82 60 92 70 100H30c10-8 14-18 14.8-34A23 23 0 1 1 33 39.5z",
  D: "M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0z",
  H: "M50 98C38 76 2 56 2 29 2 13 13 3 27 3c11 0 19 7 23 18C54 10 62 3 73 3c14 0 25 10 25 26 0 27-36 47-48 69z",
  S: "M50 0c12 21 45 37 45 61 0 13-9 21-21 21-8 0-15-4-19-11 1 13 5 22 14 29H31c9-7 13-16 14-29-4 7-11 11-19 11C14 82 5 74 5 61 5 37 38 21 50 0z",
};

/** The pips of a card's top half and middle, as [column, row] from 0 to 1; the rest is mirrored. */
const CORNERS = [[0, 0], [1, 0]]; // prettier-ignore
const SIDES = [...CORNERS, [0, 0.5], [1, 0.5]];
const THIRDS = [...CORNERS, [0, 1 / 3], [1, 1 / 3]];
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: [[0.5, 0]],
  3: [[0.5, 0], [0.5, 0.5]], // prettier-ignore
  4: CORNERS,
  5: [...CORNERS, [0.5, 0.5]],
  6: SIDES,
  7: [...SIDES, [0.5, 0.25]],
  8: [...SIDES, [0.5, 0.25]],
  9: [...THIRDS, [0.5, 0.5]],
  T: [...THIRDS, [0.5, 1 / 6]],
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
const pip = (suit, x, y, size) =>
  makeSvg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${size / 100})` });

/** @param {string} suit */
export const suitSign = (suit) =>
  makeSvg("svg", { class: "sign", viewBox: "0 0 10 10" }, pip(suit, 0, 0, 10));

/** @param {string} rank */
const stroke = (rank) => makeSvg("path", { class: "rank", d: RANKS[letterOf(rank)] });

/** @param {string} rank */
export const rankSign = (rank) =>
  makeSvg("svg", { class: "sign lettered", viewBox: "-3 -1 16 16" }, stroke(rank));

/**
 * The style sheet puts the suit beside the rank, or under it where only a card's side shows.
 * @param {string} rank
 * @param {string} suit
 * @param {string} corner
 */
const index = (rank, suit, corner) =>
  makeSvg(
    "svg",
    { class: `index ${corner}`, viewBox: "-1.3 -1.3 34 16.6" },
    stroke(rank),
    makeSvg("g", { class: rank === "T" ? "suit after-ten" : "suit" }, pip(suit, 0, 0, 15.4)),
  );

/**
 * @param {string} rank
 * @param {string} suit
 */
function pips(rank, suit) {
  const half = PIPS[rank].map(([column, row]) => ({
    node: pip(suit, column * 54, row * 78, 23),
    // A Seven's odd pip has no twin.
    mirrored: row < 0.5 && !(rank === "7" && column === 0.5),
  }));
  const twins = half.filter(({ mirrored }) => mirrored).map(({ node }) => node.cloneNode());
  return makeSvg(
    "svg",
    { class: "pips", viewBox: "0 0 77 101" },
    ...half.map(({ node }) => node),
    makeSvg("g", { transform: "rotate(180 38.5 50.5)" }, ...twins),
  );
}

/** @type {Map<string, Promise<HTMLImageElement>>} */
const figures = new Map();

/**
 * Figures are loaded one after another: read all at once, they would hold up the page.
 * @param {string} card
 */
function loadFigure(card) {
  const figure =
    figures.get(card) ??
    Promise.all(figures.values()).then(() => {
      const image = new Image();
      image.src = new URL(`../../cards/${card}.svg`, import.meta.url).href;
      return new Promise((resolve) => (image.onload = image.onerror = () => resolve(image)));
    });
  figures.set(card, figure);
  return figure;
}

export function loadFigures() {
  for (const rank of "JQK") for (const suit in SUITS) loadFigure(rank + suit);
}

/** @param {string} card */
function court(card) {
  const image = make("img", { class: "court", alt: "" });
  loadFigure(card).then(({ src }) => image.setAttribute("src", src));
  return image;
}

/** @param {string} card such as "7H" */
export function face(card) {
  const [rank, suit] = card;
  /** @type {Element[]} */
  let art = [suitSign(suit)];
  if (rank in PIPS) art = [pips(rank, suit), ...art];
  else if (rank !== "A") art = [court(card)];
  return make(
    "div",
    { class: "face", "data-suit": suit, "aria-hidden": "true" },
    make("div", { class: "art" }, ...art, index(rank, suit, "foot")),
    index(rank, suit, "head"),
  );
}
