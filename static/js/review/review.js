// Draws the panel of a review, a puzzle or a chapter. A review stands beside the cards if it can.

import { all, byId, closeButton, make, set } from "../dom.js";
import { ask } from "../runtime/python.js";
import { setCoachMarks } from "../table/marks.js";
import { pace } from "../table/motion.js";
import { view } from "../view.js";
import { _, inARow, shown, spoken, written } from "../words.js";
import { drawGraph, graph, step } from "./graph.js";

/** @typedef {import("../protocol.js").ReviewView} ReviewView */

const beside = matchMedia("(width >= 900px), (width >= 560px) and (height < 480px)");

const WATCH_MS = 1100;
const heading = make("h2");
const close = closeButton({ "data-do": "leave_trip" });
const summary = make("p", { class: "summary" });
const caption = make("p", { class: "caption" });
const progress = make("progress");
const told = make("div", { class: "told" });
const moments = make("div", { class: "moments", role: "group" });
const offers = make("div", { class: "offers" });
const share = make("button", { "data-act": "share" });
const back = make("button", { class: "step", "data-repeats": "" }, "‹");
const on = make("button", { class: "step", "data-repeats": "" }, "›");
const timeline = make("div", { class: "timeline" }, back, graph, on);

let watchTimer = 0;
let toldLast = "";
back.onclick = () => step(-1);
on.onclick = () => step(1);
beside.onchange = place;

export function drawReview() {
  const [panel, { review }] = [byId("review"), view];
  const opens = review && (panel.hidden || panel.dataset.kind !== review.kind);
  const asks = review?.kind === "puzzle" && !review.mark && (opens || "mark" in panel.dataset);
  set(panel, { "data-kind": review?.kind, "data-mark": review?.mark }).hidden = !review;
  place();
  clearTimeout(watchTimer);
  if (!review) return;
  if (!heading.isConnected) build(panel);
  const focused = panel.contains(document.activeElement);
  const chosen = review.moments.find((moment) => moment.chosen);
  heading.textContent = written(review.title);
  set(panel, { "aria-label": heading.textContent, "data-chosen": chosen?.kind });
  caption.replaceChildren(...led(review.graph?.caption ?? []));
  drawWords(review, chosen);
  progress.hidden = !review.working;
  timeline.hidden = !review.graph;
  share.hidden = !review.share;
  set(close, { "aria-label": review.graph ? _("Close review") : _("Close") });
  drawMoments(review.moments);
  // Or Enter, pressed once too often on Next, would give the answer away.
  if (asks) offers.replaceChildren();
  drawOffers(review.offers);
  if (review.graph) drawGraph(review.graph, review.moments);
  if (review.graph?.autoplay) watchTimer = setTimeout(ask, WATCH_MS * (pace() || 1), "watch_on");
  setCoachMarks(review.marks);
  // Where the cards take moves, the keyboard stays with them.
  const lost = focused && !asks && !panel.contains(document.activeElement);
  if ((opens && view.table.locked) || lost) {
    (review.graph ? graph : (all(".primary", offers)[0] ?? close)).focus();
  }
}

/**
 * Only when they change, since they may hold a link that is being pressed.
 * @param {ReviewView} review
 * @param {import("../protocol.js").MomentView} [chosen]
 */
function drawWords(review, chosen) {
  const now = JSON.stringify([review.summary, review.told, chosen?.title]);
  if (now === toldLast) return;
  toldLast = now;
  summary.replaceChildren(...led(review.summary));
  told.replaceChildren(
    ...(chosen ? [make("h3", { "data-moment": chosen.kind }, ...shown(chosen.title))] : []),
    ...review.told.map((paragraph) => make("p", {}, ...led(paragraph))),
  );
  byId("review").scrollTop = 0;
}

/** @param {HTMLElement} panel */
function build(panel) {
  set(back, { "aria-label": _("Previous move") });
  set(on, { "aria-label": _("Next move") });
  set(graph, { "aria-label": _("Your chances, move by move") });
  set(moments, { "aria-label": _("Key moments") });
  set(progress, { "aria-label": _("Search") });
  const words = make("div", { class: "words", tabindex: 0 }, summary, progress, caption, told);
  const choices = make("div", { class: "choices" }, moments, offers, share);
  share.textContent = _("Share");
  panel.append(heading, close, words, choices, timeline);
}

function place() {
  const aside = beside.matches && Boolean(view.review?.graph);
  // Not left to :has(), which on the felt has every card's style worked out again at each change.
  byId("felt").classList.toggle("review-beside", aside);
  const home = byId(aside ? "felt" : "dock");
  if (byId("review").parentElement === home) return;
  // Moving the panel takes the focus from whatever in it has it.
  const focused = document.activeElement;
  home.append(byId("review"));
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/** The first sentence stands out. @param {import("../words.js").Sentence[]} sentences */
const led = ([first = [], ...rest]) => [
  make("span", {}, ...shown(first)),
  " ",
  ...shown(inARow(rest)),
];

/**
 * @param {ReviewView["moments"]} wanted
 */
function drawMoments(wanted) {
  buttonsFor(moments, wanted.length).forEach((button, number) => {
    const { kind, title, index, chosen, taken_back } = wanted[number];
    const note = taken_back ? _("Taken back") : "";
    const name = `${spoken(title)} ${note}`.trim();
    if (button.getAttribute("aria-label") !== name) {
      button.replaceChildren(
        make("span", { class: "short" }, `${index + 1}`),
        make("span", { class: "long" }, ...shown(title), " ", make("small", {}, note)),
      );
    }
    set(button, {
      "aria-label": name,
      "aria-current": chosen ? "true" : null,
      "data-moment": kind,
      "data-taken-back": taken_back ? "" : null,
    });
    button.onclick = () => (chosen ? ask("review_overview") : ask("review_moment", { number }));
  });
}

/** @param {ReviewView["offers"]} wanted */
function drawOffers(wanted) {
  buttonsFor(offers, wanted.length).forEach((button, n) => {
    const { label, request, args, leads } = wanted[n];
    if (button.textContent !== written(label)) button.textContent = written(label);
    set(button, {
      "data-do": request,
      "data-with": JSON.stringify(args),
      "data-repeats": request.startsWith("tour_") ? "" : null,
      class: leads ? "primary" : null,
    });
  });
}

/**
 * Buttons are changed in place, so that one in focus, or being pressed, is not swept away.
 * @param {HTMLElement} row
 * @param {number} count
 */
function buttonsFor(row, count) {
  // They stand at the end of their row, so it is the last that keeps its place.
  while (row.childElementCount < count) row.prepend(make("button"));
  while (row.childElementCount > count) row.firstElementChild?.remove();
  return all("button", row);
}
