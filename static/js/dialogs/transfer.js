// What leaves the page or comes into it: links, shared results, problem reports and backups.

import { closeDialogs, openDialog } from "./dialogs.js";
import { field, make, write } from "../dom.js";
import { toast } from "../page/messages.js";
import { ask, readArchive, whenSaved } from "../runtime/python.js";
import { view } from "../view.js";

/** @param {import("../view.js").Link} shared */
const textOf = ({ text, link }) => `${text}\n${new URL(link, location.href).href}`.trim();

/**
 * @param {import("../view.js").Link | undefined} shared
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
  const copyInstead = () => copy(result, "Your result is copied, ready to paste.");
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
  await copy(view.links?.report, "A link to this position is copied. Paste it into your report.");
  if (contact) open(contact, "_blank", "noopener");
}

export async function exportBackup() {
  const whole = await readArchive();
  const { file } = await ask("export");
  if (!file) return;
  const href = URL.createObjectURL(new Blob([file.text], { type: "application/json" }));
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const partly = whole ? "" : " The browser would not give up earlier finished games.";
  write("import-outcome", `Exported as ${file.name}.${partly}`);
}

export async function importBackup() {
  const file = field("import-file").files?.[0];
  if (!file) return;
  write("import-outcome", "Importing…");
  let reply = await ask("check_import", { size: file.size });
  if (!reply.error) {
    const [text] = await Promise.all([file.text().catch(() => ""), readArchive()]);
    reply = await ask("import", { text });
    await whenSaved();
  }
  field("import-file").value = "";
  write("import-outcome", reply.error ?? reply.summary);
}
