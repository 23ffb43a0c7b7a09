// Telling the player something: aloud, in passing, or until they have dealt with it.

import { byId, make, withCards } from "../dom.js";

let toastTimer = 0;

/** For screen readers. @param {string} text */
export function announce(text) {
  // Behind a modal dialog nothing is read, so the announcer goes wherever the player is.
  const announcer = byId("announcer");
  const home = [...document.querySelectorAll("dialog[open]")].at(-1) ?? byId("felt");
  if (announcer.parentElement !== home) home.append(announcer);
  announcer.append(make("p", {}, text));
  while (announcer.childElementCount > 3) announcer.firstElementChild?.remove();
}

/**
 * @param {string} text
 * @param {string} [spoken]
 */
export function toast(text, spoken = text) {
  byId("toast").replaceChildren(...withCards(text));
  byId("toast").hidden = false;
  announce(spoken);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, 2500 + 45 * text.length);
}

export const clearToast = () => (byId("toast").hidden = true);

/**
 * A notice stays until one of its buttons is pressed. There is only ever one of each topic.
 * @param {string} topic
 * @param {string} text
 * @param {Record<string, () => void>} [buttons] by label
 */
export function notice(topic, text, buttons = { OK() {} }) {
  withdraw(topic);
  const choices = Object.entries(buttons).map(([label, action]) => {
    const button = make("button", {}, label);
    button.onclick = () => {
      withdraw(topic);
      action();
    };
    return button;
  });
  byId("notices").append(
    make(
      "div",
      { id: `notice-${topic}`, class: "panel strip" },
      make("p", { class: "text" }, text),
      make("div", { class: "buttons" }, ...choices),
    ),
  );
}

/** @param {string} topic */
export const withdraw = (topic) => document.getElementById(`notice-${topic}`)?.remove();
