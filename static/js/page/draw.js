// Puts Python's view on the screen, drawing only the parts that changed.

import { byId, make, set, withCards } from "../dom.js";
import { face, loadFigures } from "../table/faces.js";
import { attention, drawMarks } from "../table/marks.js";
import { clearToast } from "./messages.js";
import * as panels from "./panels.js";
import { beforeTableChanges, cancelDrag } from "../input/pointer.js";
import { closeSpread, drawTable, table } from "../table/table.js";
import { view } from "../view.js";

let dockHeight = 0;
const dockChanged = () => dockHeight !== byId("dock").offsetHeight;

/**
 * @param {Partial<import("../view.js").View>} parts
 * @param {{still?: boolean}} [how]
 */
export function draw(parts, how) {
  const moved = parts.table && JSON.stringify(parts.table) !== JSON.stringify(view.table);
  const focused = document.activeElement;
  Object.assign(view, parts);
  if (parts.settings) panels.drawSettings();
  if (parts.status) panels.drawStatus();
  if (parts.controls || moved) panels.drawControls();
  if ("light" in parts) panels.drawLight();
  if ("advice" in parts) panels.drawAdvice();
  if ("review" in parts) panels.drawReview();
  if (moved) {
    const { game, deal, moves } = view.table;
    set(document.body, { "data-game": game, "data-deal": deal, "data-moves": moves });
    Object.assign(attention, { pointed: null, held: null, over: null, rank: null });
    clearToast();
    closeSpread();
    beforeTableChanges();
  }
  if (moved || parts.settings || ("advice" in parts && dockChanged())) redraw(how);
  else if ("advice" in parts && view.table.board) drawMarks();
  if ("win" in parts) panels.drawWin();

  // A button that has just gone would leave the keyboard nowhere.
  const gone =
    focused instanceof HTMLElement && (!focused.isConnected || focused.closest("[hidden]"));
  if (gone && !view.win && !view.review && !document.querySelector("dialog[open]")) {
    table.querySelector(/** @type {"a"} */ ("[tabindex='0']"))?.focus({ preventScroll: true });
  }
}

/** @param {{still?: boolean}} [how] */
function redraw(how) {
  if (!view.table.board) return;
  dockHeight = byId("dock").offsetHeight;
  drawTable(how);
  drawMarks();
}

export function redrawOnResize() {
  let size = `${table.clientWidth} ${table.clientHeight}`;
  const observer = new ResizeObserver(() =>
    // Drawing sets the dock's width, which an observer must not do in its own turn.
    requestAnimationFrame(() => {
      const was = size;
      size = `${table.clientWidth} ${table.clientHeight}`;
      if (size !== was) cancelDrag();
      if (size !== was || dockChanged()) redraw({ still: size !== was });
    }),
  );
  observer.observe(table);
  observer.observe(byId("dock"));
}

/** Have the browser load fonts and figures and set up drawing, while it waits for Python. */
export function warmUp() {
  const text = make("p", { class: "panel" }, ...withCards("K♠ K♣ K♥ K♦ – · …"));
  const sample = make("div", { class: "unseen" }, text, make("div", { class: "card" }, face("TS")));
  table.append(sample);
  sample.getBoundingClientRect();
  sample.remove();
  loadFigures();
}
