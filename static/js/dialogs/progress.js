// A player's progress, among the statistics: accuracy over time, and the habits that cost most.

import { byId, make, offer } from "../dom.js";
import { _, inARow, shown, written } from "../words.js";

/** @param {import("../protocol.js").Progress | null} progress */
export function drawProgress(progress) {
  byId("progress").hidden = !progress;
  if (!progress) return;
  const { level, versus, habits, next } = progress;
  byId("level").replaceChildren(...shown(inARow(level)));
  byId("accuracy").replaceChildren(...chart(progress));
  byId("versus").replaceChildren(...shown(versus ?? []));
  byId("habits").replaceChildren(...habits.map(habit));
  byId("work-on").replaceChildren(...shown(next ?? []));
}

/** @param {import("../protocol.js").Progress} progress */
function chart({ bars, scale }) {
  if (bars.length < 2) return [];
  const rungs = scale.map(({ name, least }) => {
    const rung = make("span", {}, `${written([least])} ${name}`);
    rung.style.bottom = `${least}%`;
    return rung;
  });
  const columns = bars.map(({ won, value }) => {
    const column = make("i", { class: won ? "won" : null });
    column.style.height = `${value}%`;
    return column;
  });
  const figures = written([{ listed: bars.map(({ value }) => [value]) }]);
  return [
    make("div", { class: "bars", role: "img", "aria-label": figures }, ...rungs, ...columns),
    make("small", {}, _("One bar a game, oldest first. Solid bars are wins.")),
  ];
}

/** @param {import("../protocol.js").HabitView} habit */
const habit = ({ sentences, example }) =>
  make(
    "li",
    {},
    make("p", { class: "text" }, ...shown(inARow(sentences))),
    example ? offer(_("Example"), "habit_example", example) : "",
  );
