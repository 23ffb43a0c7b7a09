// What leaves the page or comes into it: links, shared results, problem reports and backups.

import { closeDialogs, openDialog, refill } from "./dialogs.js";
import { dialog, field, make, write } from "../dom.js";
import { notice, toast } from "../page/messages.js";
import { ask, settled } from "../runtime/python.js";
import { isArchiveRead, isEmpty } from "../storage/storage.js";
import { view } from "../view.js";
import { _, inARow, written } from "../words.js";

/** @param {import("../protocol.js").Shared} shared */
const textOf = ({ lines, link }) =>
  [...lines.map(written), new URL(link, location.href).href].join("\n");

/**
 * @param {import("../protocol.js").Shared | undefined} shared
 * @param {string} done what to say afterwards
 */
export async function copy(shared, done) {
  if (!shared) return;
  try {
    await navigator.clipboard.writeText(textOf(shared));
    toast(done);
  } catch {
    await openDialog("copy");
    field("copy-text").value = textOf(shared);
    field("copy-text").select();
  }
}

export function share() {
  const result = view.win?.share;
  if (!result) return;
  const copyInstead = () => copy(result, _("Your result is copied, ready to paste."));
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) copyInstead();
  else {
    const text = textOf(result);
    navigator.share({ text }).catch((error) => {
      if (error.name !== "AbortError") copyInstead();
    });
  }
}

export async function report() {
  closeDialogs();
  const contact = document.querySelector("meta[name=stinger-contact]")?.getAttribute("content");
  await copy(
    view.links?.report,
    _("A link to this position is copied. Paste it into your report."),
  );
  if (contact) open(contact, "_blank", "noopener");
}

export async function exportBackup() {
  const { answer: file, refusal } = await ask("export_backup");
  if (refusal) return toast(refusal.sentences);
  const href = URL.createObjectURL(new Blob([file.text], { type: "application/json" }));
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const outcome = isArchiveRead()
    ? _("Exported as {name}.", file)
    : _("Exported as {name}, but the browser would not give up your earlier games.", file);
  if (dialog("players").open) write("import-outcome", outcome);
  else toast(outcome);
}

export async function importBackup() {
  const file = field("import-file").files?.[0];
  if (!file) return;
  write("import-outcome", _("Importing…"));
  const checked = await ask("check_backup", { size: file.size });
  const { answer, refusal } = checked.refusal
    ? checked
    : await ask("import_backup", { text: await file.text().catch(() => "") });
  await refill();
  await settled();
  field("import-file").value = "";
  write("import-outcome", written(inARow(refusal ? refusal.sentences : answer.summary)));
}

/** Apple gives an app on the home screen storage of its own, so a streak seems to have vanished. */
export function offerToCarryOver() {
  if (!Reflect.get(navigator, "standalone") || !isEmpty()) return;
  const text = _(
    "Played in the browser before? This app starts empty, and your games are still there. Open Stinger in the browser, choose Export under Players and backup, then import that file here.",
  );
  notice("carry-over", text, [
    [_("Players and backup"), () => openDialog("players")],
    [_("OK"), () => {}],
  ]);
}
