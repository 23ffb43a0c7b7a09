// The way that an arrow takes across the table, round the indexes. Nothing here touches the page.

import { distance, overlap } from "./layout.js";

/**
 * @typedef {import("./layout.js").Point} Point
 * @typedef {import("./layout.js").Box} Box
 * @typedef {{d: string, from: Point, to: Point}} Route a path, and the ends of its last stretch
 */

// In pixels: how far a line keeps from an index, and the longest detour that avoids crossing one.
const [CLEARANCE, DETOUR] = [2, 400];
const [LANE, CORNER, SAMPLES] = [3, 14, 40];

/** @type {(a: Point, b: Point, part: number) => Point} */
const between = (a, b, part) => ({ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part });
/** @param {Point} point */
const written = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/**
 * A curve if one is clear. Otherwise it runs between the piles, and crosses them where none has
 * an index.
 * @param {Box} card as much of it as shows
 * @param {Box} target the part of it that has no index
 * @param {Box[]} indexes
 * @param {number} floor how far down the table can be seen
 * @returns {Route}
 */
export function route(card, target, indexes, floor) {
  const to = { x: target.x + target.width / 2, y: target.y + target.height / 2 };
  const leftwards = to.x < card.x + card.width / 2 - 1;
  const start = { x: leftwards ? card.x - 2 : card.x + card.width, y: card.y + card.height / 2 };
  /** @type {(a: Point, b: Point) => number} */
  const crossings = (a, b) => {
    const [x, y] = [Math.min(a.x, b.x) - CLEARANCE, Math.min(a.y, b.y) - CLEARANCE];
    const [width, height] = [a.x - b.x, a.y - b.y].map((one) => Math.abs(one) + 2 * CLEARANCE);
    return indexes.filter((index) => overlap(index, { x, y, width, height })).length;
  };

  for (const bow of [0.2, 0.45].map((part) => Math.abs(to.x - start.x) * part + 10)) {
    const bend = { x: 0.35 * start.x + 0.65 * to.x, y: (start.y + to.y) / 2 + bow };
    const points = Array.from({ length: SAMPLES }, (_, n) =>
      between(between(start, bend, n / SAMPLES), between(bend, to, n / SAMPLES), n / SAMPLES),
    );
    if (points.every((point) => point.y < floor && !crossings(point, point))) {
      return { d: `M${written(start)}Q${written(bend)} ${written(to)}`, from: bend, to };
    }
  }

  const beside = start.x > to.x ? target.x + target.width : target.x - 2;
  const ways = [[start, { x: start.x, y: to.y }, to]];
  for (let y = LANE; y < floor; y += LANE) {
    const out = [start, { x: start.x, y }];
    if (y > to.y + CORNER) ways.push([...out, { x: to.x, y }, to]);
    ways.push([...out, { x: beside, y }, { x: beside, y: to.y }, to]);
  }
  const costs = ways.map((way) =>
    way
      .slice(1)
      .reduce(
        (sum, end, n) => sum + CORNER + distance(way[n], end) + DETOUR * crossings(way[n], end),
        0,
      ),
  );
  const way = ways[costs.indexOf(Math.min(...costs))];
  const corners = way.filter((point, n) => !n || distance(point, way[n - 1]) > 0);
  return { d: rounded(corners), from: corners[corners.length - 2], to };
}

/** @param {Point[]} points */
function rounded(points) {
  /** @type {(corner: Point, other: Point) => string} */
  const near = (corner, other) =>
    written(between(corner, other, Math.min(0.5, CORNER / distance(corner, other))));
  const turns = points
    .slice(1, -1)
    .map((at, n) => `L${near(at, points[n])}Q${written(at)} ${near(at, points[n + 2])}`);
  return `M${written(points[0])}${turns.join("")}L${written(points[points.length - 1])}`;
}
