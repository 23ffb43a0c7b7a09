// Where every card goes, and how much of it shows. Nothing here touches the page.

import { arrange, isUpright, SHAPE } from "./arrange.js";

/**
 * @typedef {import("./find.js").Place} Place
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {Box & {scale: number}} Plot a place, with its cards
 *
 * @typedef {object} Spot
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {number} scale
 * @property {number} index the height of its rank
 * @property {"all" | "top" | "side" | "edge" | "nothing" | "apart"} shows
 * @property {number} [strip] how much of its top shows
 *
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} covered how much of the bottom a message hides
 * @property {boolean} leftHanded
 * @property {boolean} largeIndexes
 * @property {string | null} spread the pile that is held open
 * @property {number[]} featured cards that stay readable however tight their piles, or deep the waste
 * @property {number[]} numbered those of them that carry the number of a step
 *
 * @typedef {object} Layout
 * @property {number} width of a card in a pile
 * @property {number} height
 * @property {number} between the width that is free for messages
 * @property {number} floor how far down no message hides the table
 * @property {number} index
 * @property {Map<string, Plot>} boxes
 * @property {Map<number, Spot>} spots
 * @property {Set<string>} tight the piles that are hard to read
 */

/** A card's index needs a strip this much higher than itself. */
export const STRIP = 1.26;
const [READABLE_INDEX, SMALLEST_INDEX] = [13, 8];
// A tight pile ends in a button to spread it, under enough of its top card to be tapped.
const TIGHT_END = 76;

/** The size of a step's number. @param {Layout} layout */
export const badgeSize = ({ width }) => Math.round(Math.min(26, Math.max(15, width * 0.24)));
/** Whether that fits beside an index. Otherwise it goes beneath. @param {Layout} layout */
export const badgeFitsBeside = (layout) =>
  layout.width * 0.95 - layout.index * 2 >= badgeSize(layout) - 5;
/** The strip that a number beneath an index needs. @param {Layout} layout */
const badgeStrip = (layout) =>
  badgeFitsBeside(layout) ? 0 : layout.index * STRIP + badgeSize(layout) - 2;

/** The length of the tightest pile, and a margin. @param {Layout} layout */
export const leastPile = ({ height }) => Math.max(height, TIGHT_END) + height / 2 + 4;

/**
 * @param {Place[]} places
 * @param {Room} room
 */
export function layOut(places, room) {
  const { width, between, stands } = arrange(places, room);
  // The narrower the card, the more of it the index takes.
  const normal = Math.max(Math.min(15, width * 0.42), Math.min(19, width * 0.37), width * 0.185);
  /** @type {Layout} */
  const layout = {
    width,
    height: Math.round(width * SHAPE),
    between,
    floor: room.height - room.covered,
    index: Math.round(room.largeIndexes ? Math.min(normal * 1.32, width * 0.45) : normal),
    boxes: new Map(),
    spots: new Map(),
    tight: new Set(),
  };
  for (const place of places) {
    const stand = /** @type {import("./arrange.js").Stand} */ (stands.get(place.id));
    const rounded = { ...stand, x: Math.round(stand.x), y: Math.round(stand.y) };
    if (place.fan === "down") fanDown(place, rounded, layout, room);
    else if (place.fan === "rows") inRows(place, rounded, layout);
    else stack(place, rounded, layout);
    if (place.id === room.spread) spread(place, layout, room);
  }
  bringOut(places, layout, room);
  return layout;
}

/**
 * A squared stack, of which the top few may be fanned.
 * @param {Place} place
 * @param {import("./arrange.js").Stand} stand
 * @param {Layout} layout
 */
function stack({ id, cards, shows, fan }, { x, y, scale, reach }, layout) {
  const step = { x: (reach?.x ?? 0) / 2, y: (reach?.y ?? 0) / 2 };
  const fanned = fan === "across" ? Math.max(shows - 1, 0) : 0;
  // A 10 is about as wide as it is high, and stands in from the card's edge.
  const sideRoom = Math.floor(step.x - layout.width * 0.05) - 1;
  const index = scale < 0.6 ? largestIndex(layout) : layout.index;
  cards.forEach((card, depth) => {
    const fromTop = cards.length - 1 - depth;
    const along = Math.max(fanned - fromTop, 0);
    const part = fromTop > fanned ? "nothing" : step.x ? "side" : "top";
    layout.spots.set(card.id, {
      x: x + Math.round(along * step.x),
      y: y + Math.round(along * step.y),
      z: depth + 1,
      scale,
      index: fromTop && part === "side" ? Math.min(index, sideRoom) : index,
      shows: fromTop ? part : "all",
      strip: step.y / scale,
    });
  });
  const width = layout.width * scale + fanned * step.x;
  layout.boxes.set(id, { x, y, width, height: layout.height * scale + fanned * step.y, scale });
}

/** For a card that is drawn much smaller than the others. @param {Layout} layout */
const largestIndex = ({ width }) => Math.floor(width * 0.44);

/**
 * A stock that shows an edge for each row that it has left.
 * @param {Place} place
 * @param {import("./arrange.js").Stand} stand
 * @param {Layout} layout
 */
function inRows({ id, cards, shows }, { x, y, reach }, { width, height, index, spots, boxes }) {
  const inARow = cards.length / shows;
  cards.forEach((card, depth) => {
    const fromTop = cards.length - 1 - depth;
    const out = Math.floor(fromTop / inARow) / 6;
    spots.set(card.id, {
      x: x + Math.round(out * (reach?.x ?? 0)),
      y: y + Math.round(out * (reach?.y ?? 0)),
      z: depth + 1,
      scale: 1,
      index,
      shows: fromTop % inARow ? "nothing" : "all",
    });
  });
  boxes.set(id, { x, y, width, height, scale: 1 });
}

/**
 * Featured cards that are buried in the waste or the stock lie, smaller, next to the waste: in a
 * row that leaves the foundations' indexes in view, or else beneath it.
 * @param {Place[]} places
 * @param {Layout} layout
 * @param {Room} room
 */
function bringOut(places, layout, room) {
  const [waste, stock] = [layout.boxes.get("waste"), layout.boxes.get("stock")];
  if (!waste || !stock) return;
  const buried = places
    .filter(({ kind }) => kind === "waste" || kind === "stock")
    .flatMap(({ cards, shows }) => cards.filter((one, n) => one.peek || n < cards.length - shows))
    .filter(({ id, card, peek }) => (card ?? peek) && room.featured.includes(id));
  const scale = 0.66;
  const index = Math.min(largestIndex(layout), Math.round(layout.index / scale));
  const [width, height] = [layout.width * scale + 3, layout.height * scale + 3];
  const [right, foot] = [waste.x + waste.width + 3, waste.y + waste.height + 3];
  /** @type {(size: number, length: number) => number} */
  const stepOf = (size, length) => Math.min(size, (length - size) / Math.max(buried.length - 1, 1));
  buried.forEach(({ id }, n) => {
    const spot = { z: 70 + n, scale, index, shows: /** @type {const} */ ("apart") };
    if (waste.y > stock.y) {
      const step = stepOf(height, room.height - foot);
      const x = waste.x + (waste.width - width + 3) / 2;
      layout.spots.set(id, { ...spot, x, y: foot + n * step, strip: step / scale });
    } else {
      const leftwards = stock.x > waste.x;
      const step = stepOf(width, leftwards ? waste.x : room.width - right);
      const first = leftwards ? waste.x - width - step * (buried.length - 1) : right;
      const y = Math.max(waste.y + layout.index * STRIP, foot - height);
      layout.spots.set(id, { ...spot, x: first + n * step, y });
    }
  });
}

/**
 * @param {Place} pile
 * @param {Point} corner
 * @param {Layout} layout
 * @param {Room} room
 */
function fanDown(pile, { x, y }, layout, room) {
  const { width, height, index } = layout;
  const free = layout.floor - y - 4;
  const least = Math.min(index, READABLE_INDEX) * STRIP - 0.5;
  // Sooner than hide a featured card, the top card slips under the message.
  const named = pile.cards.slice(0, -1).filter(({ id }) => room.featured.includes(id));
  const needed = named.reduce(
    (sum, { id }) => sum + Math.max(least + 1, room.numbered.includes(id) ? badgeStrip(layout) : 0),
    pile.cards.length - 1 - named.length,
  );
  const shortest = Math.max(height / 2, named.length && needed);
  const endingIn = (/** @type {number} */ end) =>
    stepsOf(pile, layout, Math.max(free - end, shortest), room);
  const tight = endingIn(height).some((step, depth) => pile.cards[depth].card && step < least);
  const end = tight ? Math.max(height, TIGHT_END) : height;
  const steps = endingIn(end);
  if (tight) layout.tight.add(pile.id);

  let down = 0;
  pile.cards.forEach((card, depth) => {
    const strip = steps[depth] ?? height;
    const fitted = Math.min(index, Math.round(strip / STRIP));
    const part = fitted < SMALLEST_INDEX ? "edge" : "top";
    const shows = depth === steps.length ? "all" : part;
    const spot = { x, y: y + Math.round(down), z: depth + 1, scale: 1 };
    layout.spots.set(card.id, { ...spot, index: fitted, shows, strip });
    down += steps[depth] ?? 0;
  });
  layout.boxes.set(pile.id, { x, y, width, height: end + Math.round(down), scale: 1 });
}

/**
 * How much shows of each card but the top one. A fan tightens by stages until it fits its length.
 * @param {Place} pile
 * @param {Layout} layout
 * @param {number} length
 * @param {Room} room
 */
function stepsOf({ cards }, layout, length, room) {
  const { width, index } = layout;
  const full = index * STRIP;
  const easy = Math.max(full * 1.2, Math.min(34, width * 0.62), 25);
  const readable = Math.min(index, READABLE_INDEX) * STRIP;
  const small = 10 * STRIP;
  const back = Math.max(8, width * 0.11);
  // An upright phone has height to spare, which makes strips a finger high.
  const spare = isUpright(room) ? room.height / 15 : 0;
  const roomy = Math.max(easy, Math.min(spare, width * 0.92, 48));
  const roomyBack = Math.max(back, roomy * (spare && 0.38));
  // The step for a face-down card, the middle of an ordered run, any other, and a featured one.
  // A fifth is added, for one that carries a number.
  const stages = [
    [roomyBack, roomy, roomy, roomy],
    [back, easy, easy, easy],
    [4, easy, easy, easy],
    [4, full, full, full],
    [4, readable, full, full],
    [3, readable, readable, full],
    [2, small, small, full],
    [2, 4, small, full],
    [1, 2, 4, readable],
    [1, 1, 1, readable],
    [0, 0, 0, 0],
  ].map((stage) => [...stage, stage[3] && Math.max(stage[3], badgeStrip(layout))]);
  /** @type {number[]} */
  const kinds = cards.slice(0, -1).map((card, depth) => {
    if (!card.card && !card.peek) return 0;
    if (room.numbered.includes(card.id)) return 4;
    if (room.featured.includes(card.id)) return 3;
    return card.ordered && cards[depth + 1].ordered ? 1 : 2;
  });
  const lengths = stages.map((stage) => kinds.reduce((sum, kind) => sum + stage[kind], 0));
  const fits = lengths.findIndex((needed) => needed <= length);
  if (fits === 0) return kinds.map((kind) => stages[0][kind]);
  const slack = (length - lengths[fits]) / (lengths[fits - 1] - lengths[fits]);
  return kinds.map((kind) => stages[fits][kind] * (1 - slack) + stages[fits - 1][kind] * slack);
}

/**
 * Lay a pile's face-up cards over the table, in as many columns as it takes to read them all.
 * @param {Place} pile
 * @param {Layout} layout
 * @param {Room} room
 */
function spread(pile, { width, height, index, boxes, spots }, room) {
  const cards = pile.cards.filter((card) => card.card);
  const strip = Math.round(index * STRIP * 1.15);
  const pitch = width + 6;
  const most = Math.max(1, Math.floor((room.height - room.covered - height - 8) / strip) + 1);
  const columns = Math.min(Math.ceil(cards.length / most), Math.floor(room.width / pitch));
  const rows = Math.ceil(cards.length / columns);
  const left = Math.max(0, Math.min(boxes.get(pile.id)?.x ?? 0, room.width - columns * pitch));
  cards.forEach((card, n) => {
    const [x, y] = [left + Math.floor(n / rows) * pitch, 4 + (n % rows) * strip];
    const shows = n % rows === rows - 1 || n === cards.length - 1 ? "all" : "top";
    spots.set(card.id, { x, y, z: 100 + n, scale: 1, index, shows, strip });
  });
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
