// Learn: the one thing to do next, the course, and the puzzles.

import { byId, described, make, offer, set, write } from "../dom.js";
import { act } from "../input/act.js";
import { _, written } from "../words.js";

export async function fillLearn() {
  const { answer } = await act("school");
  if (!answer) return;
  write("learn-game", answer.game);
  byId("learn-next").replaceChildren(set(button(answer.next), { class: "primary" }));
  byId("course").replaceChildren(...answer.course.map(row));
  byId("puzzles").replaceChildren(...answer.puzzles.map(row));
}

/** @param {import("../protocol.js").LearnEntry} entry */
function button({ title, note, request, args }) {
  const made = offer(title, /** @type {"puzzle"} */ (request), args);
  made.append(make("small", {}, written(note)));
  return described(made);
}

/** @param {import("../protocol.js").LearnEntry} entry */
function row(entry) {
  const label = _("More puzzles: {name}", { name: entry.title });
  const more = entry.more && set(offer(_("More"), "puzzle", entry.more), { "aria-label": label });
  const tick = make("i", { role: "img", "aria-label": _("Done") }, "✓");
  return make(
    "li",
    {},
    entry.done ? tick : make("i", { "aria-hidden": "true" }),
    button(entry),
    more ? set(more, { class: "link" }) : "",
  );
}
