// What Open a deal may have to ask before it can open anything.

import { make, offer, set } from "../dom.js";
import { written } from "../words.js";
import { askForName } from "./dialogs.js";

/**
 * Ask which game a layout is of, with a button for each, or else for the name that a daily needs.
 * @param {HTMLFormElement} form
 * @param {import("../protocol.js").WhichGame | import("../protocol.js").NameWanted} answer
 * @returns {boolean} whether the form waits for the answer
 */
export function askOn(form, answer) {
  if (!("choices" in answer)) {
    askForName(answer);
    return false;
  }
  const buttons = answer.choices.map(({ name, asks }) =>
    set(offer(name, "open_position", asks), { type: "button", class: "primary" }),
  );
  const question = make(
    "div",
    { class: "which-game", role: "group", "aria-labelledby": "which-game" },
    make("p", { id: "which-game" }, written(answer.question)),
    ...buttons,
  );
  form.append(question);
  buttons[0].focus();
  question.scrollIntoView({ block: "nearest" });
  question.onclick = (event) => event.target instanceof HTMLButtonElement && form.reset();
  // The buttons hold the text as it was, so they go as soon as anything else happens.
  for (const type of ["input", "submit", "close"]) {
    const once = { once: true, capture: true };
    form.closest("dialog")?.addEventListener(type, () => question.remove(), once);
  }
  return true;
}
