// Telling the player something: aloud, in passing, or until they have dealt with it.

import { all, byId, make } from "../dom.js";
import { ask } from "../runtime/python.js";
import { overlap } from "../table/layout.js";
import { _, inARow, shown, spoken } from "../words.js";

/** The page's own text, or Python's sentences. @typedef {string | import("../words.js").Sentence[]} Text */

/** @param {Text} text */
const oneAfterAnother = (text) => (typeof text === "string" ? [text] : inARow(text));

/** @param {import("../protocol.js").Message} message */
export function deliver({ kind, delivery, sentences }) {
  if (delivery === "aloud") announce(sentences);
  else if (delivery === "toast") toast(sentences);
  else if (kind !== "bad_link") notice(kind, sentences);
  else notice(kind, sentences, [[_("Play this game"), () => ask("leave_link")]]);
}

const SETTLE_MS = 100;

let toastTimer = 0;
/** @type {Promise<unknown>} */
let announcerReady = Promise.resolve();

/** For screen readers. @param {Text} text */
export function announce(text) {
  // Behind a modal dialog nothing is read, so the announcer goes wherever the player is.
  const announcer = byId("announcer");
  const home = [...document.querySelectorAll("dialog[open]")].at(-1) ?? byId("felt");
  if (announcer.parentElement !== home) {
    announcer.replaceChildren();
    home.append(announcer);
    // Some screen readers miss a live region that is moved and filled in the same tick.
    announcerReady = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  }
  announcerReady.then(() => {
    announcer.append(make("p", {}, spoken(oneAfterAnother(text))));
    while (announcer.childElementCount > 3) announcer.firstElementChild?.remove();
  });
}

/** @param {Text} text */
export function toast(text) {
  byId("toast").replaceChildren(...shown(oneAfterAnother(text)));
  byId("toast").hidden = false;
  placeToast();
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, 2500 + 45 * `${byId("toast").textContent}`.length);
}

/** Clear of the cards. */
export function placeToast() {
  const element = byId("toast");
  if (element.hidden) return;
  element.classList.remove("raised");
  const box = element.getBoundingClientRect();
  const covers = all(".place").some((place) => overlap(place.getBoundingClientRect(), box));
  element.classList.toggle("raised", covers);
}

export const clearToast = () => (byId("toast").hidden = true);

/**
 * A notice stays until one of its buttons is pressed. There is only ever one of each topic, and
 * the latest is the one on show, but an update never hides news of trouble.
 * @param {string} topic
 * @param {Text} text
 * @param {[label: string, action: () => void][]} [buttons]
 */
export function notice(topic, text, buttons = [[_("OK"), () => {}]]) {
  withdraw(topic);
  const choices = buttons.map(([label, action]) => {
    const button = make("button", {}, label);
    button.onclick = () => {
      withdraw(topic);
      action();
    };
    return button;
  });
  byId("notices")[topic === "update" ? "prepend" : "append"](
    make(
      "div",
      { id: `notice-${topic}`, class: "panel notice" },
      make("p", { class: "text" }, ...shown(oneAfterAnother(text))),
      make("div", { class: "buttons" }, ...choices),
    ),
  );
}

/** @param {string} topic */
export const withdraw = (topic) => document.getElementById(`notice-${topic}`)?.remove();
