// A player's statistics for one game.

import { byId, make, offer } from "../dom.js";
import { drawFigures } from "../page/figures.js";
import { language } from "../runtime/language.js";
import { ask } from "../runtime/python.js";
import { _, written } from "../words.js";
import { drawEntries, drawGameChoice, entry } from "./parts.js";
import { drawProgress } from "./progress.js";

const NO_FIGURE = "–";

/** @param {{game?: string}} details */
export async function fillStatistics(details) {
  const { answer } = await ask("statistics", details);
  if (!answer) return;
  const { game, games, figures, by_grade, progress, recent } = answer;
  drawGameChoice("statistics-game", games, game);
  const percent = new Intl.NumberFormat(language(), { style: "percent", roundingMode: "floor" });
  drawFigures("figures", [
    [_("Played"), figures.played],
    [_("Won"), figures.won],
    [_("Win rate"), figures.played ? percent.format(figures.won / figures.played) : NO_FIGURE],
    [_("Without help"), figures.won_without_help],
    [_("Without Undo or help"), figures.won_cleanly ?? NO_FIGURE],
    [_("Streak"), figures.streak],
    [_("Longest streak"), figures.longest_streak],
    [_("Best time"), figures.best_time === null ? NO_FIGURE : { seconds: figures.best_time }],
    [_("Fewest moves"), figures.fewest_moves ?? NO_FIGURE],
  ]);
  byId("by-grade").hidden = !by_grade.length;
  byId("grades").replaceChildren(...by_grade.flatMap(gradeRow));
  drawProgress(progress);
  drawEntries("recent", recent.map(recentEntry), _("None yet."));
}

/** @param {import("../protocol.js").GradeResult} result */
function gradeRow({ name, won, played }) {
  const bar = make("progress", { value: won, max: played, "aria-hidden": "true" });
  const share = _("{won} of {played}", { won: written([won]), played: written([played]) });
  return [make("dt", {}, name), make("dd", {}, bar, make("span", {}, share))];
}

/** @param {import("../protocol.js").RecentPlay} play */
const recentEntry = ({ id: play, title, state, outcome, details }) =>
  entry(`${outcome} · ${written(title)}`, details.map(written).join(" · "), [
    ...(state === "won" ? [] : [offer(_("Continue"), "take_up", { play })]),
    // Translators: A button that plays the same cards again from the start.
    offer(_("Replay"), "replay", { play }),
    offer(_("Review"), "review", { play }),
  ]);
