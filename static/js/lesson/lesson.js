// Draws the offer of a lesson, and each of its exercises.

import { byId, closeButton, make, set } from "../dom.js";
import { announce } from "../page/messages.js";
import { setCoachMarks } from "../table/marks.js";
import { view } from "../view.js";
import { _, inARow, shown, written } from "../words.js";
import { drawWelcome } from "./welcome.js";

const [teaching, task] = [make("p"), make("p", { class: "task" })];
const progress = make("p", { class: "small" });
// Kept from one exercise to the next, so that the focus stays on them.
const onward = make("button", { class: "primary" });
const skip = make("button", { "data-do": "leave_trip" });
const decline = closeButton({ "data-do": "decline_lesson" });
let last = "";

export function drawLesson() {
  const { lesson } = view;
  const panel = set(byId("lesson"), { "data-stage": lesson?.stage, "data-move": lesson?.move });
  panel.hidden = !lesson || Boolean(lesson.welcome);
  drawWelcome(lesson?.welcome);
  if (!view.coach?.advice && !view.review) setCoachMarks(lesson ?? {});
  if (!lesson) return;
  if (!teaching.isConnected) {
    const buttons = make("div", { class: "buttons" }, progress, skip, onward, decline);
    panel.append(make("div", { class: "text" }, teaching, task), buttons);
  }
  const { stage, sentences, next } = lesson;
  teaching.replaceChildren(...shown(inARow(sentences)));
  task.replaceChildren(...shown(inARow(lesson.task)));
  progress.textContent = lesson.progress && written(lesson.progress);

  const labels = { offer: _("Learn in a minute"), task: "", done: _("Next"), finished: _("Play") };
  onward.textContent = labels[stage];
  set(onward, {
    "data-do": stage === "finished" ? "leave_trip" : "learn_exercise",
    "data-with": JSON.stringify(stage === "finished" ? {} : { number: next }),
  }).hidden = stage === "task";
  skip.textContent = _("Skip");
  skip.hidden = stage === "offer" || stage === "finished";
  set(decline, { "aria-label": _("No, thanks") }).hidden = stage !== "offer";

  // Python's own view repeats the last one that was rehearsed.
  const now = JSON.stringify(lesson);
  if (stage !== "offer" && now !== last) announce([...sentences, ...lesson.task]);
  last = now;
}
