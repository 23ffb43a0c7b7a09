// Draws the light and the coach's message, and keeps the time of Show me.

import { byId, closeButton, make, set, write } from "../dom.js";
import { ask } from "../runtime/python.js";
import { setCoachMarks } from "../table/marks.js";
import { pace } from "../table/motion.js";
import { view } from "../view.js";
import { _, shown, written } from "../words.js";

const SHOW_ME_MS = 1100;

const text = make("p");
const step = make("p", { class: "small" });
const progress = make("progress");
const offers = make("div", { class: "buttons" });
const close = closeButton({ "data-do": "dismiss" });
let showMeTimer = 0;

export function drawCoach() {
  const { light, advice } = view.coach ?? {};
  set(byId("light"), { "data-verdict": light?.verdict }).hidden = !light;
  write("light", light ? written(light.label) : "");

  set(byId("advice"), { "data-hint": advice?.hint, "data-kind": advice?.kind }).hidden = !advice;
  if (advice) drawAdvice(advice);
  drawOffers(advice?.offers ?? []);
  setCoachMarks(advice ?? {});

  clearTimeout(showMeTimer);
  const playOn = () => ask("show_step", { by_itself: true });
  if (advice?.autoplay) showMeTimer = setTimeout(playOn, SHOW_ME_MS * (pace() || 1));
}

/** @param {import("../protocol.js").AdviceView} advice */
function drawAdvice(advice) {
  if (!text.isConnected) {
    const words = make("div", { class: "text" }, text, progress);
    byId("advice").append(words, make("div", { class: "strip" }, step, offers, close));
  }
  text.replaceChildren(
    ...advice.sentences.flatMap((one) => [make("span", {}, ...shown(one)), " "]),
  );
  step.textContent = advice.step && written(advice.step);
  step.hidden = !advice.step;
  set(progress, { value: advice.progress || null, "aria-label": _("Search") });
  progress.hidden = advice.progress === null;
  set(close, { "aria-label": _("Close") }).hidden = !advice.closes;
}

/**
 * Buttons are changed in place, so that one in focus, or being pressed, is not swept away.
 * @param {import("../protocol.js").OfferView[]} wanted
 */
function drawOffers(wanted) {
  wanted.forEach(({ label, request, possible }, n) => {
    const button = offers.children[n] ?? offers.appendChild(make("button"));
    if (button.textContent !== written(label)) button.textContent = written(label);
    set(button, { "data-do": request, "aria-disabled": possible ? null : "true" });
  });
  while (offers.childElementCount > wanted.length) offers.lastElementChild?.remove();
}
