// Presses that mean more or less than one click: a button held down, and a double tap.

import { byId, closest } from "../dom.js";
import { ask } from "../runtime/python.js";

const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [450, 130];
export const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 24;

const CONTROL = "button, a, label, select, summary, [type=checkbox], [type=radio]";

/** @param {"undo" | "redo"} request also its button's id */
export function repeatWhileHeld(request) {
  const button = byId(request);
  let [timer, repeated] = [0, false];
  const repeat = () => {
    repeated = true;
    ask(request, { held: true });
    timer = setTimeout(repeat, REPEAT_EVERY_MS);
  };
  button.onpointerdown = (event) => {
    clearTimeout(timer);
    repeated = false;
    if (event.button === 0) timer = setTimeout(repeat, REPEAT_AFTER_MS);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = (event) => {
    if (repeated && event.detail > 0) event.stopPropagation();
  };
}

/**
 * One tap, one act: the second half of a double tap is dropped, whatever has come to lie under it.
 * Only a control marked `data-repeats` can be pressed twice that quickly. Cards look after
 * themselves.
 */
export function ignoreSecondTaps() {
  /** @type {{click: MouseEvent, control: HTMLElement | null, act?: string} | null} */
  let first = null;
  let second = false;

  /** @param {MouseEvent} event */
  const isNear = ({ x, y }) =>
    first !== null && Math.hypot(x - first.click.x, y - first.click.y) <= DOUBLE_TAP_PX;

  /** @param {MouseEvent} event */
  function isSecond(event) {
    if (!first || event.timeStamp - first.click.timeStamp > DOUBLE_TAP_MS) return false;
    const control = closest(event, CONTROL);
    const same = control === first.control && control?.dataset.do === first.act;
    return isNear(event) && !(same && (!control || "repeats" in control.dataset));
  }

  /** @param {HTMLElement | null} control */
  const isPassedOn = (control) =>
    first?.control instanceof HTMLLabelElement && first.control.control === control;

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function onPointer(event) {
    // A mouse's clicks are counted by the browser, at the pace that the player has chosen.
    const counted = event.pointerType === "mouse" && closest(event, CONTROL);
    if (event.type === "pointerdown") second = !counted && isSecond(event);
    if (event.type === "pointerdown" && !isNear(event)) first = null;
    if (second) swallow(event);
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    const control = closest(click, CONTROL);
    // A key, or a label passing its click on.
    if (click.detail === 0 || isPassedOn(control)) return;
    const again = click.detail === 2 && control && isSecond(click);
    if (second || again) swallow(click);
    else first = { click, control, act: control?.dataset.do };
    second = false;
  }

  addEventListener("pointerdown", onPointer, true);
  addEventListener("pointerup", onPointer, true);
  addEventListener("pointermove", (event) => isNear(event) || (first = null), true);
  addEventListener("click", onClick, true);
}
