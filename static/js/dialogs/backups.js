// Export and import, and the question of who a player in a file is.

import { byId, dialog, field, make, write } from "../dom.js";
import { notice } from "../page/messages.js";
import { ask, settled } from "../runtime/python.js";
import { isArchiveRead, isEmpty } from "../storage/storage.js";
import { _ } from "../words.js";
import { openDialog, refill } from "./dialogs.js";
import { button, personEntry, tellOutcome } from "./players.js";

/** On an iPhone, iPad or Mac, opened from the home screen or the Dock. */
const isAppleApp = () => Boolean(Reflect.get(navigator, "standalone"));

export async function exportBackup() {
  const { answer, refusal } = await ask("export_backup");
  if (refusal) return tellOutcome(refusal.sentences);
  const file = new File([answer.text], answer.name, { type: "application/json" });
  const whole = isArchiveRead();
  // In such an app a download may save nothing, and say nothing (WebKit bugs 236943 and 275288).
  const shares = navigator.canShare?.({ files: [file] });
  if (isAppleApp() && shares) return shareBackup(file, whole);

  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (isAppleApp())
    tellOutcome(_("This app may not be able to save files. Look for {name}.", answer));
  else handedOver(_("Sent to your downloads as {name}.", answer), whole);
}

/**
 * @param {File} file
 * @param {boolean} whole
 * @param {boolean} [justPressed]
 */
async function shareBackup(file, whole, justPressed = false) {
  try {
    await navigator.share?.({ files: [file] });
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    if (name === "InvalidStateError") return; // The sheet is already open, from an earlier press.
    if (name !== "NotAllowedError" || justPressed) return tellOutcome(_("No backup was made."));
    // The sheet opens only straight after a press, and writing the file took too long for that.
    const again = button(_("Save the backup"), () => shareBackup(file, whole, true));
    if (!dialog("players").open) await openDialog("players");
    tellOutcome(_("Your backup is ready, but not yet saved."), [again]);
    again.classList.add("primary");
    return again.focus();
  }
  handedOver(_("{name} was passed to the place that you chose.", { name: file.name }), whole);
}

/**
 * @param {string} text
 * @param {boolean} whole
 */
function handedOver(text, whole) {
  const lack = _("It lacks your earlier games, which the browser would not hand over.");
  tellOutcome(whole ? text : [[text], [lack]]);
  if (whole) ask("note_export");
}

export async function importBackup() {
  const file = field("import-file").files?.[0];
  if (!file) return;
  tellOutcome(_("Importing…"));
  const { refusal } = await ask("check_backup", { size: file.size });
  const text = refusal ? "" : await file.text().catch(() => "");
  field("import-file").value = "";
  if (refusal) tellOutcome(refusal.sentences);
  else await takeIn(text, {});
}

/**
 * @param {string} text
 * @param {Record<string, string>} answers
 * @returns {Promise<void>}
 */
async function takeIn(text, answers) {
  const { answer, refusal } = await ask("import_backup", { text, answers });
  if (refusal) return tellOutcome(refusal.sentences);
  if (answer.question) {
    const who = await askWho(answer.question);
    if (who === null) return tellOutcome(_("Nothing was imported."));
    return takeIn(text, { ...answers, [answer.question.about.id]: who });
  }
  await refill();
  await settled();
  const offers = answer.left_out.map(({ id, label }) =>
    button(_("Bring back {player}", { player: label }), () => {
      tellOutcome(_("Importing…"));
      takeIn(text, { [id]: "" });
    }),
  );
  tellOutcome(answer.summary, offers);
}

/**
 * @param {import("../protocol.js").IsThisYou} question
 * @returns {Promise<string | null>} a player's id, "" for someone else, or null for no answer
 */
function askWho({ about, candidates }) {
  const asking = dialog("is-this-you");
  /** @type {string | null} */
  let who = null;
  /** @param {string} id */
  const answerWith = (id) => () => {
    who = id;
    asking.close();
  };
  byId("in-the-file").replaceChildren(personEntry(about));
  byId("candidates").replaceChildren(
    ...candidates.map((one) => {
      const label = _("Same person as {player}", { player: one.label });
      return personEntry(one, [button(_("Same person"), answerWith(one.id), label)]);
    }),
  );
  write("someone-else-note", _("Add {player} as another player.", { player: about.label }));
  byId("someone-else").onclick = answerWith("");
  openDialog("is-this-you");
  return new Promise((resolve) =>
    asking.addEventListener("close", () => resolve(who), { once: true }),
  );
}

/** Apple gives an app on the home screen storage of its own, so a streak seems to have vanished. */
export function offerToCarryOver() {
  if (!isAppleApp() || !isEmpty()) return;
  const text = _(
    "Played in the browser before? This app starts empty, and your games are still there. Open Stinger in the browser, choose Export under Players and backup, then import that file here.",
  );
  notice("carry-over", text, [
    [_("Players and backup"), () => openDialog("players")],
    [_("OK"), () => {}],
  ]);
}
