// What a win was, and the ways on from it.

import { byId, make, set, write } from "../dom.js";
import { view } from "../view.js";
import { _, inARow, written } from "../words.js";
import { drawFigures } from "./figures.js";

export function drawWin() {
  const { win } = view;
  const opens = byId("win").hidden && win;
  byId("win").hidden = !win;
  if (!win) return;
  write("win-title", win.title);
  /** @type {[string, string | number][]} */
  const figures = [
    [_("Time"), written(win.time)],
    [_("Moves"), win.moves],
    [_("Score"), win.score ?? ""],
    // Translators: Under the number of moves in which the solver won the same deal.
    [_("Solver’s moves"), win.solver_moves ?? ""],
  ];
  drawFigures(
    "win-figures",
    figures.filter(([, value]) => value !== ""),
  );
  byId("win-feats").replaceChildren(...win.feats.map((feat) => make("li", {}, written(feat))));
  write("win-lines", written(inARow(win.lines)));
  write("win-judged", written(inARow(win.judged)));
  write("next-deal", win.next === "new_deal" ? _("Next deal") : _("Back to my game"));
  set(byId("next-deal"), { "data-do": win.next });
  byId("share").hidden = !win.share;
  byId("suggest-export").hidden = !win.suggest_export;
  // The heading, not a button: one Enter too many must not sweep the win away.
  if (opens) byId("win-title").focus();
}
