// The article of a help page, shown over the table. Each link followed is a step in the history.

import { all, byId, closest, dialog } from "../dom.js";
import { parameters } from "../page/address.js";
import { pageAddress } from "../runtime/language.js";
import { release } from "../runtime/release.js";
import { view } from "../view.js";
import { _ } from "../words.js";

/** The pages read since the dialog opened. @type {{url: URL, scrolled: number}[]} */
let trail = [];
let step = 0;

const scroller = () => all("#help .body")[0];

export function setUpHelp() {
  const help = dialog("help");
  all("h2", help)[0].before(byId("help-back"));
  byId("help-back").onclick = () => history.back();
  byId("help-article").onclick = followLink;
  addEventListener("popstate", () => {
    if (help.open) turnTo(Math.min(history.state?.help ?? 0, trail.length - 1));
  });
  help.addEventListener("close", () => {
    if (step) history.go(-step);
    step = 0;
  });
  // Android's Back gesture asks a dialog to close, as Esc does. Only Esc means it.
  help.onkeydown = ({ key }) => {
    if (key === "Escape") help.close();
  };
  help.oncancel = (event) => {
    if (!step || !event.cancelable) return;
    event.preventDefault();
    history.back();
  };
}

export function fillHelp() {
  trail = [{ url: pageAddress(`help/${view.table.game || gameToCome()}.html`), scrolled: 0 }];
  return show();
}

/** While the table is still empty: the game that the address names, or else the first. */
function gameToCome() {
  const games = Object.keys(release().summaries);
  return games.find((game) => game === parameters().get("game")) ?? games[0];
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {HTMLAnchorElement | null} */ (closest(event, "a"));
  if (!link?.href.startsWith(pageAddress("help/").href)) return;
  event.preventDefault();
  trail = [...trail.slice(0, step + 1), { url: new URL(link.href), scrolled: 0 }];
  history.pushState({ ...history.state, help: step + 1 }, "");
  turnTo(step + 1);
}

/** @param {number} next */
function turnTo(next) {
  trail[step].scrolled = scroller().scrollTop;
  step = next;
  show();
}

async function show() {
  const page = trail[step];
  const html = await fetch(page.url).then(
    (response) => response.text(),
    () => "",
  );
  if (page !== trail[step]) return;
  const article = new DOMParser().parseFromString(html, "text/html").querySelector("article");
  for (const link of article?.querySelectorAll("a") ?? []) {
    link.href = new URL(`${link.getAttribute("href")}`, page.url).href;
  }
  const missing = _("The help could not be fetched. Check your connection and try again.");
  // The article's title is the dialog's, and need not be read twice.
  const title = article?.querySelector("h1");
  title?.remove();
  all("#help > .strip h2")[0].textContent = title?.textContent ?? dialog("help").ariaLabel;
  byId("help-article").replaceChildren(article ?? missing);
  byId("help-back").hidden = !step;
  scroller().focus(); // So that the arrow keys scroll it.
  scroller().scrollTop = page.scrolled;
}
