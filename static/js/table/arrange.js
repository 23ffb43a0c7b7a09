// Where the places stand, and how large the cards are, on a table of a given size.

/**
 * @typedef {import("./find.js").Place} Place
 * @typedef {{width: number, height: number, leftHanded: boolean}} Size
 *
 * @typedef {object} Stand
 * @property {number} x
 * @property {number} y
 * @property {number} scale of its cards, beside those of the piles
 * @property {{x: number, y: number}} [reach] how far a short fan may stretch from there
 *
 * @typedef {object} Arrangement
 * @property {number} width of a card in a pile
 * @property {number} between the width that is free for messages
 * @property {Map<string, Stand>} stands
 */

/** A card's height, in widths. */
export const SHAPE = 1.4;
const WIDEST = 170;
const ROOM_FOR_TWO_ROWS = 560;
// A side of the table has room for this many places. More are drawn smaller.
const AT_A_SIDE = 4;
const LONG_LINE = 530;

/**
 * @param {Place[]} places
 * @param {Size} size
 * @returns {Arrangement}
 */
export function arrange(places, size) {
  if (isUpright(size)) return above(places, size, size.leftHanded);
  if (ofKind(places, "foundation").length > AT_A_SIDE) return atOneSide(places, size);
  // Players look for a stock or cells at the top left, where one row can hold them at full size.
  const oneRow = places.length <= 2 * ofKind(places, "pile").length;
  const classic = oneRow && ofKind(places, "stock", "cell").length;
  if (classic && size.height >= ROOM_FOR_TWO_ROWS) return above(places, size, !size.leftHanded);
  return beside(places, size);
}

/** @param {Size} size */
export const isUpright = ({ width, height }) => width <= 1.15 * height;

/**
 * @param {Place[]} places
 * @param {Place["kind"][]} kinds
 */
const ofKind = (places, ...kinds) =>
  kinds.flatMap((kind) => places.filter((place) => place.kind === kind));

/**
 * The other places share a row above the piles.
 * @param {Place[]} places
 * @param {Size} size
 * @param {boolean} mirrored with the foundations on the right
 * @returns {Arrangement}
 */
function above(places, size, mirrored) {
  const [piles, homes] = [ofKind(places, "pile"), ofKind(places, "foundation")];
  const extras = ofKind(places, "cell", "reserve", "waste", "stock");
  const last = piles.length - 1;
  const gap = Math.max(2, size.width / (piles.length > 8 ? 180 : 130));
  const width = Math.floor(
    Math.min((size.width - gap) / (last + 1) - gap, size.height / 6.5, WIDEST),
  );
  const pitch = Math.min((size.width - width - 2 * gap) / last, width * 1.22);
  const left = (size.width - width - pitch * last) / 2;
  const top = Math.max(8, width * 0.14);
  /** @type {Map<string, Stand>} */
  const stands = new Map();
  const below = top + width * SHAPE + Math.max(14, width * 0.2);
  piles.forEach(({ id }, n) => stands.set(id, { x: left + n * pitch, y: below, scale: 1 }));

  // In a full row the foundations are smaller, which also sets them apart from the cells.
  const free = piles.length - extras.length;
  const scale = free > homes.length ? 1 : Math.min((free - 0.15) / homes.length, 0.88);
  const homesAt = left + (mirrored ? (last - (homes.length - 1) * scale) * pitch : 0);
  const inset = width * (1 - scale);
  homes.forEach(({ id }, n) => {
    const x = homesAt + n * pitch * scale + (mirrored ? inset : 0);
    stands.set(id, { x, y: top + (inset * SHAPE) / 2, scale });
  });

  extras.forEach(({ id, kind, fan }, n) => {
    let column = kind === "cell" ? n : extras.length - 1 - n;
    if (!mirrored) column = free + n;
    const x = left + column * pitch;
    // A fan takes the free column beside it, but for a margin that parts it from the foundations.
    const reach = { x: Math.min(pitch - 4, width * 0.5 + 18), y: 0 };
    if (fan === "rows" && !mirrored) reach.x *= -1;
    stands.set(id, { x: fan === "across" && !mirrored ? x - reach.x : x, y: top, scale: 1, reach });
  });
  return { width, between: pitch * last + width * 1.5, stands };
}

/**
 * They stand at the sides, and the piles get the whole height.
 * @param {Place[]} places
 * @param {Size} size
 * @returns {Arrangement}
 */
function beside(places, size) {
  const [piles, homes] = [ofKind(places, "pile"), ofKind(places, "foundation")];
  const extras = ofKind(places, "cell", "reserve", "stock", "waste");
  const top = Math.max(4, size.height / 50);
  const byHeight = ((size.height - top) / AT_A_SIDE - top) / SHAPE;
  const width = Math.floor(Math.min(size.width / (piles.length * 1.1 + 2.5), byHeight, WIDEST));
  // Large cards leave the piles as the main thing; small ones must stay a finger wide.
  const scale = Math.min(1, Math.max(0.7, 64 / width));
  const side = width * scale;
  const pitch = Math.min((size.width - 2 * side - width * 1.9) / (piles.length - 1), width * 1.18);
  const span = pitch * (piles.length - 1) + width;
  const left = (size.width - span) / 2;
  // The sides stand off to leave a message long lines, since each line is taken from the piles.
  const standOff = Math.min(left - side - top, (LONG_LINE - span) / 2);
  const apart = Math.max(Math.min((left - side) * 0.6, width * 0.5), standOff);
  const sides = [left - apart - side, left + span + apart];
  if (size.leftHanded) sides.reverse();
  /** @type {Map<string, Stand>} */
  const stands = new Map();
  piles.forEach(({ id }, n) => stands.set(id, { x: left + n * pitch, y: top, scale: 1 }));
  [homes, extras].forEach((column, which) => {
    const part = Math.min(1, AT_A_SIDE / column.length);
    const x = sides[which] + (side * (1 - part)) / 2;
    column.forEach(({ id }, n) => {
      const y = top + n * (side * SHAPE + top) * part;
      stands.set(id, { x, y, scale: scale * part, reach: { x: 0, y: side } });
    });
  });
  return { width, between: span + Math.max(width / 2, 2 * standOff - 12), stands };
}

/**
 * Ten long piles need all the room, so the stock stands over small foundations, two abreast.
 * @param {Place[]} places
 * @param {Size} size
 * @returns {Arrangement}
 */
function atOneSide(places, size) {
  const [piles, homes] = [ofKind(places, "pile"), ofKind(places, "foundation")];
  const top = Math.max(4, size.height / 50);
  const columns = piles.length + 1.45;
  const pitch = Math.min(size.width / columns, size.height / 4.6, WIDEST);
  const width = Math.floor(pitch * 0.93);
  const margin = (size.width - pitch * (columns - 0.2) + pitch - width) / 2;
  const left = margin + (size.leftHanded ? pitch * 1.25 : 0);
  const side = size.leftHanded ? margin : margin + pitch * (piles.length + 0.25);
  /** @type {Map<string, Stand>} */
  const stands = new Map();
  piles.forEach(({ id }, n) => stands.set(id, { x: left + n * pitch, y: top, scale: 1 }));
  for (const { id } of ofKind(places, "stock")) {
    stands.set(id, { x: side, y: top, scale: 1, reach: { x: 0, y: width / 2 } });
  }
  homes.forEach(({ id }, n) => {
    const y = top + width * (SHAPE + 0.6 + Math.floor(n / 2) * 0.72);
    stands.set(id, { x: side + (n % 2) * width * 0.53, y, scale: 0.47 });
  });
  return { width, between: size.width - 2 * margin, stands };
}
