// The buttons, switches and forms. index.html says what each does: `data-do` names a request,
// `data-opens` a dialog, `data-copies` a link and `data-act` one of the actions below.

import { closeDialogs, openDialog } from "../dialogs/dialogs.js";
import { all, byId, closest } from "../dom.js";
import { toast } from "../page/messages.js";
import { ask } from "../runtime/python.js";
import { copy, exportBackup, importBackup, report, share } from "../dialogs/transfer.js";
import { view } from "../view.js";
import { _, written } from "../words.js";

const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [450, 130];
// The same width as in page.css.
const small = matchMedia("(width < 1000px), (height < 480px)");

/** @type {Record<string, (button: HTMLElement) => void>} */
const ACTIONS = {
  share,
  report,
  export: exportBackup,
  import: () => byId("import-file").click(),
  close: (button) => button.closest("dialog")?.close(),
};

/** Make a request, and say why if it is refused. @type {typeof ask} */
export async function act(name, ...args) {
  const outcome = await ask(name, ...args);
  if (outcome.refusal) toast(outcome.refusal.sentences);
  return outcome;
}

export function listenToControls() {
  addEventListener("click", onClick);
  addEventListener("submit", onSubmit);
  addEventListener("change", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.matches("select[name], [type=checkbox]")) {
      act("change_setting", {
        name: input.name,
        value: input.type === "checkbox" ? input.checked : input.value,
      });
    }
  });
  byId("import-file").onchange = importBackup;
  repeatUndoWhileHeld();
  foldOnSmallScreens();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = closest(event, "button");
  if (!button) return;
  const { do: request, with: args, opens, copies, act: action, stays } = button.dataset;
  if ((request || copies) && stays === undefined) closeDialogs();
  if (request) act(/** @type {any} */ (request), JSON.parse(args ?? "{}"));
  else if (opens) openDialog(opens, JSON.parse(args ?? "{}"));
  else if (copies) copy(view.links?.[/** @type {"deal"} */ (copies)], _("Link copied."));
  else if (action) ACTIONS[action](button);
}

/** @param {SubmitEvent} event */
async function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const [request, args] = [`${form.dataset.do}`, Object.fromEntries(new FormData(form))];
  const { refusal } = await ask(/** @type {any} */ (request), args);
  all(".error", form)[0].textContent = refusal?.sentences.map(written).join(" ") ?? "";
  if (refusal) return;
  form.reset();
  if (form.dataset.stays === undefined) form.closest("dialog")?.close();
}

function repeatUndoWhileHeld() {
  const undo = byId("undo");
  let [timer, repeated] = [0, false];
  const repeat = () => {
    repeated = true;
    // It stops at the start of the game, rather than run on into the one before.
    if (view.table.moves > 0) ask("undo", { held: true });
    timer = setTimeout(repeat, REPEAT_EVERY_MS);
  };
  undo.onpointerdown = ({ button }) => {
    clearTimeout(timer);
    repeated = false;
    if (button === 0 && view.table.moves > 0) timer = setTimeout(repeat, REPEAT_AFTER_MS);
  };
  undo.onpointerup = undo.onpointerleave = undo.onpointercancel = () => clearTimeout(timer);
  undo.oncontextmenu = (event) => event.preventDefault();
  undo.onclick = (event) => {
    if (repeated && event.detail > 0) event.stopPropagation();
  };
}

/** The same elements serve both layouts, so that there is one of each control. */
function foldOnSmallScreens() {
  const folding = all("[data-folds-into]").map((element) => {
    const home = document.createComment("");
    element.before(home);
    return { element, home };
  });
  const fold = () => {
    for (const { element, home } of folding) {
      if (small.matches) byId(`${element.dataset.foldsInto}`).append(element);
      else home.after(element);
    }
  };
  small.onchange = fold;
  fold();
}
