// Makes the dialogs ready, and says what fills each.

import { all, byId, closeButton, described, dialog, field, make, set } from "../dom.js";
import { canVibrate } from "../runtime/devices.js";
import { fillKeys } from "../input/keyboard.js";
import { chooseLanguage, chosenLanguage, languages, pageAddress } from "../runtime/language.js";
import { settled, tick } from "../runtime/python.js";
import { _ } from "../words.js";
import { offerToCarryOver } from "./backups.js";
import { fillDaily } from "./daily.js";
import { fillWith, openDialog, openedWith } from "./dialogs.js";
import { fillGames, findGameByTyping } from "./games.js";
import { fillHelp, setUpHelp } from "./help.js";
import { fillLearn } from "./learn.js";
import { fillDelete, fillJoin, fillPlayers, fillUndoChange, setUpPlayers } from "./players.js";
import { fillLines, fillUnfinished } from "./plays.js";
import { fillStatistics } from "./statistics.js";

/** What these show can change while they are open. @type {import("./dialogs.js").Fillers} */
const LISTS = {
  daily: fillDaily,
  players: fillPlayers,
  statistics: fillStatistics,
  unfinished: fillUnfinished,
};

/** @type {typeof LISTS} */
const FILLERS = {
  delete: fillDelete,
  games: fillGames,
  help: fillHelp,
  join: fillJoin,
  keys: fillKeys,
  learn: fillLearn,
  lines: fillLines,
  "undo-change": fillUndoChange,
};

export function setUpDialogs() {
  fillWith(LISTS, FILLERS);
  for (const { id } of all("dialog")) frame(dialog(id));
  all("button:has(small)").forEach(described);
  all("#menu h2")[0].replaceWith(make("h2", { class: "brand text", translate: "no" }, ...brand()));
  set(byId("credits"), { href: pageAddress("credits.html").href });
  byId("statistics-game").onchange = () =>
    openDialog("statistics", { game: field("statistics-game").value });
  byId("calendar-game").onchange = () =>
    openDialog("daily", { ...openedWith.get("daily"), game: field("calendar-game").value });
  field("player-name").onfocus = () => field("player-name").select();
  byId("games").onkeydown = findGameByTyping;
  if (!canVibrate()) all(".row:has([name=vibration])")[0].remove();
  setUpHelp();
  setUpPlayers();
  offerLanguages();
  offerToCarryOver();
}

const brand = () => all("#loading .brand")[0].cloneNode(true).childNodes;

/** Give it a heading, a button to close it, and a body that scrolls. @param {HTMLDialogElement} element */
function frame(element) {
  const close = closeButton({ "data-act": "close", "aria-label": _("Close") });
  const title = make("h2", { class: "text" }, `${element.getAttribute("aria-label")}`);
  const body = make("div", { class: "body", tabindex: 0 }, ...element.childNodes);
  element.append(make("div", { class: "strip" }, title, close), body);
  // The dialog itself has no padding, so a press on it is a press on the backdrop.
  let pressedOutside = false;
  element.onpointerdown = ({ target }) => (pressedOutside = target === element);
  element.onclick = ({ target }) => {
    if (pressedOutside && target === element) element.close();
  };
  element.onclose = tick;
}

function offerLanguages() {
  const choice = field("language");
  choice.append(
    ...languages().map(({ tag, name }) =>
      make("option", { value: tag, lang: tag, translate: "no" }, name),
    ),
  );
  choice.value = chosenLanguage();
  const apply = () => {
    if (choice.value !== chosenLanguage()) settled().then(() => chooseLanguage(choice.value));
  };
  // On the closed list each arrow or letter is a change, on the way to the language that is meant.
  let stepping = false;
  choice.onkeydown = ({ key }) => {
    if (key === "Enter") return apply();
    stepping = true;
    setTimeout(() => (stepping = false));
  };
  choice.onchange = () => stepping || apply();
  dialog("settings").addEventListener("close", apply);
}
