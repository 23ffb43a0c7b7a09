// The buttons, switches and forms. index.html says what each does: `data-do` names a request,
// `data-opens` a dialog, `data-copies` a link and `data-act` one of the actions below. `data-with`
// has the arguments, `data-stays` keeps the dialog open, and `data-repeats` lets it be double-tapped.

import { exportBackup, importBackup } from "../dialogs/backups.js";
import { askForName, closeDialogs, openDialog, refill } from "../dialogs/dialogs.js";
import { askOn } from "../dialogs/open.js";
import { all, byId, closest } from "../dom.js";
import { fitBar } from "../page/bar.js";
import { ask } from "../runtime/python.js";
import { copy, report, share } from "../dialogs/transfer.js";
import { view } from "../view.js";
import { _, inARow, written } from "../words.js";
import { act } from "./act.js";
import { ignoreSecondTaps, repeatWhileHeld } from "./presses.js";

/** @type {Record<string, (button: HTMLElement) => void>} */
const ACTIONS = {
  share,
  report,
  export: exportBackup,
  import: () => byId("import-file").click(),
  close: (button) => button.closest("dialog")?.close(),
};

export function listenToControls() {
  addEventListener("click", onClick);
  addEventListener("submit", onSubmit);
  addEventListener("change", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.matches("select[name], [type=checkbox], [type=radio]")) {
      act("change_setting", {
        name: input.name,
        value: input.type === "checkbox" ? input.checked : input.value,
      });
    }
  });
  byId("import-file").onchange = importBackup;
  repeatWhileHeld("undo");
  repeatWhileHeld("redo");
  ignoreSecondTaps();
  fitBar();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = closest(event, "button");
  if (!button) return;
  const { do: request, with: args, opens, copies, act: action, stays } = button.dataset;
  if ((request || copies) && stays === undefined) closeDialogs();
  if (request) makeRequest(request, JSON.parse(args ?? "{}"));
  else if (opens) openDialog(opens, JSON.parse(args ?? "{}"));
  else if (copies) copy(view.links?.[/** @type {"deal"} */ (copies)], _("Link copied."));
  else if (action) ACTIONS[action](button);
}

/**
 * @param {any} request
 * @param {object} args
 */
async function makeRequest(request, args) {
  const { answer } = await act(request, args);
  if (request === "open_daily") askForName(answer);
  else refill();
}

/** @param {SubmitEvent} event */
async function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const [request, args] = [`${form.dataset.do}`, Object.fromEntries(new FormData(form))];
  const { refusal, answer } = await ask(/** @type {any} */ (request), args);
  all(".error", form)[0].textContent = written(inARow(refusal?.sentences ?? []));
  if (refusal || (form.closest("#open") && answer && askOn(form, answer))) return;
  form.reset();
  if (form.dataset.stays === undefined) form.closest("dialog")?.close();
  refill();
}
