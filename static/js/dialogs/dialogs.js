// Opening and closing the dialogs, and fetching what each shows.

import { all, byId, closest, field, make, makeSvg, set, write } from "../dom.js";
import { tick } from "../runtime/python.js";
import { view } from "../view.js";

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @typedef {Record<string, string>} Details */

/** @type {Record<string, (details: Details) => unknown>} */
const FILLERS = {
  rename({ player, name }) {
    set(all("#rename [name=player]")[0], { value: player });
    field("new-name").value = name;
  },
  delete({ player, name }) {
    set(all("#delete [name=player]")[0], { value: player });
    write("delete-name", name);
  },
  help: () => showHelp(new URL(`help/${view.table.game}.html`, location.href)),
};

/** @param {import("../protocol.js").NameWanted | null} wanted */
export function askForName(wanted) {
  if (wanted) openDialog("name");
}

export function showNewDay() {}

export function setUpDialogs() {
  for (const element of all("dialog")) {
    const icon = makeSvg("svg", {}, makeSvg("use", { href: "#icon-close" }));
    const close = make(
      "button",
      { class: "close", "data-act": "close", "aria-label": "Close" },
      icon,
    );
    const title = make("h2", { class: "text" }, `${element.getAttribute("aria-label")}`);
    const body = make("div", { class: "body", tabindex: 0 });
    body.append(...element.childNodes);
    element.append(make("div", { class: "strip" }, title, close), body);
    // The dialog itself has no padding, so a press on it is a press on the backdrop.
    let pressedOutside = false;
    element.onpointerdown = ({ target }) => (pressedOutside = target === element);
    element.onclick = ({ target }) => {
      if (pressedOutside && target === element) dialog(element.id).close();
    };
    element.onclose = tick;
  }
  byId("help-article").onclick = (event) => {
    const link = /** @type {HTMLAnchorElement | null} */ (closest(event, "a"));
    if (link?.pathname.includes("/help/") && link.origin === location.origin) {
      event.preventDefault();
      showHelp(new URL(link.href));
    }
  };
}

/**
 * @param {string} id
 * @param {Details} [details]
 */
export async function openDialog(id, details = {}) {
  for (const passedThrough of ["menu", "new-deal"]) dialog(passedThrough).close();
  for (const error of all(".error", dialog(id))) error.textContent = "";
  if (!dialog(id).open) dialog(id).showModal();
  tick(); // The clock stops.
  set(dialog(id), { "aria-busy": "true" });
  await FILLERS[id]?.(details);
  set(dialog(id), { "aria-busy": null });
}

export function closeDialogs() {
  for (const { id } of all("dialog[open]")) dialog(id).close();
}

/** Show the article of one of the help pages. @param {URL} url */
async function showHelp(url) {
  const html = await fetch(url).then(
    (response) => response.text(),
    () => "",
  );
  const article = new DOMParser().parseFromString(html, "text/html").querySelector("article");
  for (const link of article?.querySelectorAll("a") ?? []) {
    link.href = new URL(`${link.getAttribute("href")}`, url).href;
  }
  const missing = "The help could not be fetched. Check your connection and try again.";
  byId("help-article").replaceChildren(article ?? missing);
  (document.getElementById(url.hash.slice(1)) ?? byId("help-article")).scrollIntoView();
}
