// Where every place and card goes, for a table of a given size. Nothing here touches the page.

/**
 * @typedef {import("../view.js").Place} Place
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{x: number, y: number, z: number, index: number}} Spot index: the height of its rank
 *
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} covered how much of the bottom a message hides
 * @property {boolean} leftHanded
 * @property {boolean} largeIndexes
 * @property {string | null} spread the pile that is held open
 *
 * @typedef {object} Layout
 * @property {number} width of a card
 * @property {number} height of a card
 * @property {number} index
 * @property {Map<string, Box>} boxes each place, with its cards
 * @property {Map<number, Spot>} spots
 * @property {Set<string>} tight the piles that cannot show every index in full
 */

const SHAPE = 1.4;
const WIDEST = 170;
// A card's index needs a strip this much higher than itself.
const STRIP = 1.26;
const SMALLEST_INDEX = 10;

/**
 * @param {Place[]} places
 * @param {Room} room
 * @returns {Layout}
 */
export function layOut(places, room) {
  const { width, corners } = (room.width > 1.15 * room.height ? wide : tall)(places, room);
  const height = Math.round(width * SHAPE);
  const normal = Math.max(Math.min(17, width * 0.35), width * 0.18);
  const index = Math.round(room.largeIndexes ? Math.min(normal * 1.32, width * 0.43) : normal);
  /** @type {Layout} */
  const layout = { width, height, index, boxes: new Map(), spots: new Map(), tight: new Set() };

  for (const place of places) {
    const [x, y] = (corners.get(place.id) ?? [0, 0]).map(Math.round);
    const length = Math.max(room.height - room.covered - y - height - 4, height / 2);
    const steps = place.kind === "pile" ? fan(place, layout, length) : [];
    const aside = place.kind === "reserve" ? Math.round(width * 0.04) : 0;
    let down = 0;
    place.cards.forEach((card, depth) => {
      const step = card.card || card.peek ? (steps[depth] ?? height) : height;
      if (step < index * STRIP - 1) layout.tight.add(place.id);
      const fitted = Math.min(index, Math.max(SMALLEST_INDEX, Math.round(step / STRIP)));
      const spot = { x: x + aside * (depth - 1), y: y + Math.round(down) };
      layout.spots.set(card.id, { ...spot, z: depth + 1, index: fitted });
      down += steps[depth] ?? 0;
    });
    layout.boxes.set(place.id, { x, y, width, height: height + Math.round(down) });
    if (place.id === room.spread) spread(place, layout, room);
  }
  return layout;
}

/** @param {Place[]} places */
function byKind(places) {
  const ids = (/** @type {string[]} */ ...kinds) =>
    places.filter((place) => kinds.includes(place.kind)).map((place) => place.id);
  return { piles: ids("pile"), homes: ids("foundation"), extras: ids("cell", "reserve") };
}

/**
 * On an upright screen the foundations and the cells or reserve share a row above the piles.
 * @param {Place[]} places
 * @param {Room} room
 */
function tall(places, room) {
  const { piles, homes, extras } = byKind(places);
  const columns = piles.length;
  const gap = Math.max(3, room.width / 130);
  const width = Math.floor(Math.min((room.width - gap) / columns - gap, room.height / 7, WIDEST));
  const pitch = Math.min((room.width - width - 2 * gap) / (columns - 1), width * 1.25);
  const left = (room.width - width - pitch * (columns - 1)) / 2;
  /** @type {Map<string, number[]>} */
  const corners = new Map();
  const top = gap + 2;
  piles.forEach((id, n) => corners.set(id, [left + n * pitch, 2 * top + width * (SHAPE + 0.1)]));
  // Beside four cells the foundations overlap, which is no loss: no card is ever put on them.
  const span = Math.min(homes.length - 1, columns - extras.length - 1.15);
  const [homesAt, extrasAt] = room.leftHanded
    ? [columns - 1 - span, 0]
    : [0, columns - extras.length];
  const step = span / (homes.length - 1);
  homes.forEach((id, n) => corners.set(id, [left + (homesAt + n * step) * pitch, top]));
  extras.forEach((id, n) => corners.set(id, [left + (extrasAt + n) * pitch, top]));
  return { width, corners };
}

/**
 * On a wide screen they stand at the sides, and the piles get the whole height.
 * @param {Place[]} places
 * @param {Room} room
 */
function wide(places, room) {
  const { piles, homes, extras } = byKind(places);
  const columns = piles.length + 2;
  const top = Math.max(4, room.height / 60);
  const byHeight = ((room.height - top) / homes.length - top) / SHAPE;
  const width = Math.floor(Math.min(room.width / (columns * 1.08 + 0.6), byHeight, WIDEST));
  const pitch = Math.min((room.width - width * 1.6) / (columns - 1), width * 1.28);
  const left = (room.width - width - pitch * (piles.length - 1)) / 2;
  const sides = [left - pitch - width * 0.2, left + pitch * piles.length + width * 0.2];
  const [homesAt, extrasAt] = room.leftHanded ? sides.reverse() : sides;
  /** @type {Map<string, number[]>} */
  const corners = new Map();
  piles.forEach((id, n) => corners.set(id, [left + n * pitch, top]));
  homes.forEach((id, n) => corners.set(id, [homesAt, top + n * (width * SHAPE + top)]));
  extras.forEach((id, n) => corners.set(id, [extrasAt, top + n * (width * SHAPE + top)]));
  return { width, corners };
}

/**
 * How much shows of each card but the top one. A fan tightens by stages until it fits its length.
 * @param {Place} pile
 * @param {Layout} layout
 * @param {number} length
 */
function fan({ cards }, { width, index }, length) {
  const full = index * STRIP;
  const easy = Math.max(full * 1.2, Math.min(34, width * 0.62));
  const small = Math.max(SMALLEST_INDEX * STRIP, full * 0.62);
  const back = Math.max(8, width * 0.11);
  // The step for a face-down card, the middle of an ordered run, and any other card.
  const stages = [
    [back, easy, easy],
    [4, easy, easy],
    [4, full, full],
    [4, small, full],
    [3, small, small],
    [2, 4, small],
    [0, 0, 0],
  ];
  /** @type {number[]} */
  const kinds = cards.slice(0, -1).map((card, depth) => {
    if (!card.card) return card.peek ? 2 : 0;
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
  const step = Math.round(index * STRIP * 1.15);
  const most = Math.max(1, Math.floor((room.height - room.covered - height - 8) / step) + 1);
  const columns = Math.ceil(cards.length / most);
  const rows = Math.ceil(cards.length / columns);
  const pitch = width + 6;
  const left = Math.max(0, Math.min(boxes.get(pile.id)?.x ?? 0, room.width - columns * pitch));
  cards.forEach((card, n) => {
    const [x, y] = [left + Math.floor(n / rows) * pitch, 4 + (n % rows) * step];
    spots.set(card.id, { x, y, z: 100 + n, index });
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
