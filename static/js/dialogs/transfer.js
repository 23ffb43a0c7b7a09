// What leaves the page as text: links, shared results and problem reports.

import { closeDialogs, openDialog } from "./dialogs.js";
import { field } from "../dom.js";
import { inFull } from "../page/address.js";
import { toast } from "../page/messages.js";
import { view } from "../view.js";
import { _, written } from "../words.js";

/** @param {import("../protocol.js").Shared} shared */
const textOf = ({ lines, link }) => [...lines.map(written), inFull(link)].join("\n");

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

/** Share the win on the table, or the puzzle. */
export function share() {
  const result = view.win?.share ?? view.review?.share;
  if (result) shareResult(result);
}

/** @param {import("../protocol.js").Shared} result */
export function shareResult(result) {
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
