// Puts Python's view on the screen, drawing only the parts that changed.

import { drawCoach } from "../coach/coach.js";
import { byId, make, set } from "../dom.js";
import { drawLesson } from "../lesson/lesson.js";
import { drawReview } from "../review/review.js";
import { face, loadFigures } from "../table/faces.js";
import { tabStop } from "../table/focus.js";
import { attention, drawMarks } from "../table/marks.js";
import { clearToast, placeToast } from "./messages.js";
import * as panels from "./panels.js";
import { drawWin } from "./win.js";
import { beforeTableChanges, cancelDrag } from "../input/pointer.js";
import { table } from "../table/places.js";
import { closeSpread, drawTable } from "../table/table.js";
import { view } from "../view.js";

let dockHeight = 0;
const dockChanged = () => dockHeight !== byId("dock").offsetHeight;

/**
 * @param {import("../protocol.js").View} parts
 * @param {{still?: boolean}} [how]
 */
export function draw(parts, how) {
  const moved = parts.table && JSON.stringify(parts.table) !== JSON.stringify(view.table);
  const focused = document.activeElement;
  Object.assign(view, parts);
  if (parts.settings) panels.drawSettings();
  if (parts.status) panels.drawStatus();
  if (parts.controls || moved) panels.drawControls();
  const advised = "coach" in parts || "review" in parts || "lesson" in parts;
  if ("coach" in parts) drawCoach();
  if ("review" in parts) drawReview();
  if (advised) drawLesson();
  if (moved) {
    const { game, deal, moves } = view.table;
    set(document.body, { "data-game": game, "data-deal": deal, "data-moves": moves });
    Object.assign(attention, { pointed: null, held: null, over: null, rank: null });
    clearToast();
    closeSpread();
    beforeTableChanges();
  }
  if (moved || parts.settings || (advised && dockChanged())) redraw(how);
  else if (advised && view.table.play) drawMarks();
  if ("win" in parts) drawWin();

  // A button that has just gone would leave the keyboard nowhere.
  const gone =
    focused instanceof HTMLElement && (!focused.isConnected || focused.closest("[hidden]"));
  const panelHasIt = byId("review").contains(document.activeElement);
  if (gone && !view.win && !panelHasIt && !document.querySelector("dialog[open]")) {
    tabStop()?.focus({ preventScroll: true });
  }
}

/** @param {{still?: boolean}} [how] */
function redraw(how) {
  if (!view.table.play) return;
  dockHeight = byId("dock").offsetHeight;
  drawTable(how);
  drawMarks();
  placeToast();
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
  const text = make("p", { class: "panel" }, "K♠ K♣ K♥ K♦ – · …");
  const sample = make("div", { class: "unseen" }, text, make("div", { class: "card" }, face("TS")));
  table.append(sample);
  sample.getBoundingClientRect();
  sample.remove();
  loadFigures();
}
