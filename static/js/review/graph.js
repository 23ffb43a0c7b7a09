// The graph of the player's chances. It is a slider: mouse, touch and keys all choose a move.

import { make, makeSvg, set } from "../dom.js";
import { ask } from "../runtime/python.js";
import { percent, spoken } from "../words.js";

const PAGE = 10;

const area = makeSvg("path", { class: "area" });
const curve = makeSvg("path", { class: "curve" });
const undone = makeSvg("path", { class: "curve undone" });
const coach = makeSvg("path", { class: "curve coach" });
const lost = make("i", { class: "lost" });
const needle = make("i", { class: "needle" });
const marks = make("div");
const scale = make("i", { class: "scale" });
const drawing = makeSvg(
  "svg",
  { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
  area,
  coach,
  curve,
  undone,
);
const plot = make(
  "div",
  { class: "plot", "aria-hidden": "true" },
  lost,
  drawing,
  scale,
  needle,
  marks,
);
export const graph = make("div", { id: "review-graph", role: "slider", tabindex: 0 }, plot);

let [cursor, length, halfway] = [0, 0, 0.5];
let asking = false;

/** @param {number} move */
const across = (move) => (100 * move) / (length || 1);

/** @param {number} chance */
const down = (chance) => 100 - (50 * chance) / halfway;

/** @param {string[]} points */
const through = (points) => (points.length ? `M${points.join("L")}` : null);

/** @param {number} by */
export const step = (by) => choose(cursor + by);

/**
 * One request at a time, for wherever the needle is by then, so that the cards never lag behind.
 * @param {number} move
 */
async function choose(move) {
  let sent = cursor;
  cursor = Math.max(0, Math.min(length, move));
  needle.style.left = `${across(cursor)}%`;
  if (asking) return;
  asking = true;
  while (sent !== cursor) await ask("review_move", { cursor: (sent = cursor) });
  asking = false;
}

/** @param {PointerEvent} event */
function follow({ clientX }) {
  const { left, width } = plot.getBoundingClientRect();
  choose(Math.round(((clientX - left) / width) * length));
}

graph.onpointerdown = (event) => {
  graph.setPointerCapture(event.pointerId);
  follow(event);
};
graph.onpointermove = (event) => graph.hasPointerCapture(event.pointerId) && follow(event);
graph.onkeydown = (event) => {
  const by = {
    ArrowLeft: -1,
    ArrowDown: -1,
    ArrowRight: 1,
    ArrowUp: 1,
    PageDown: -PAGE,
    PageUp: PAGE,
    Home: -length,
    End: length,
  }[event.key];
  if (by === undefined || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  step(by);
};

/**
 * @param {import("../protocol.js").GraphView} shown
 * @param {import("../protocol.js").MomentView[]} moments
 */
export function drawGraph(shown, moments) {
  [length, halfway] = [shown.length, shown.middle];
  scale.replaceChildren(...[2 * halfway, 0].map((share) => make("span", {}, percent(share))));
  if (!asking) cursor = shown.cursor;
  set(graph, {
    "aria-valuemax": length,
    "aria-valuenow": shown.cursor,
    "aria-valuetext": shown.caption.map(spoken).join(" "),
  });
  const points = shown.chances.map((chance, move) => `${across(move)} ${down(chance)}`);
  const line = through(points.slice(0, shown.stands + 1));
  set(curve, { d: line });
  set(undone, { d: through(points.slice(shown.stands)) });
  // The coach's game has another length, and is fitted to the width that is left.
  const from = Math.min(across(shown.coach_from), 75);
  const stride = (100 - from) / Math.max(shown.coach.length - 1, 1);
  set(coach, { d: through(shown.coach.map((one, n) => `${from + n * stride} ${down(one)}`)) });
  set(area, { d: line && `${line}V100H0Z` });
  needle.style.left = `${across(cursor)}%`;
  lost.hidden = shown.lost_from === null;
  lost.style.left = `${across(shown.lost_from ?? 0)}%`;
  marks.replaceChildren(
    ...moments
      .filter((moment) => moment.on_graph)
      .map(({ kind, index }) => {
        const mark = make("i", { "data-moment": kind });
        mark.style.left = `${across(index)}%`;
        mark.style.top = `${down(shown.chances[index] ?? 0)}%`;
        return mark;
      }),
  );
}
