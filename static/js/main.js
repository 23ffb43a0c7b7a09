// Starts the page, and passes each of Python's replies to whatever shows it.

import { listenToControls } from "./input/controls.js";
import { openDialog, setUpDialogs } from "./dialogs/dialogs.js";
import { byId, set, write } from "./dom.js";
import { draw, redrawOnResize, warmUp } from "./page/draw.js";
import { listenToKeys } from "./input/keyboard.js";
import { announce, notice, toast, withdraw } from "./page/messages.js";
import { pace } from "./table/motion.js";
import { keepOffline } from "./runtime/offline.js";
import { listenToPointers } from "./input/pointer.js";
import { ask, readArchive, run, tick, today, whenSaved } from "./runtime/python.js";
import { drawCalendar, drawPlayers, drawStatistics } from "./dialogs/records.js";
import { keepPicture, lastPicture, onOtherTab } from "./storage/storage.js";
import { view } from "./view.js";

// Raise it when the parts in view.js change shape, so that an old picture is not drawn.
const PICTURE_FORMAT = 1;
const SHOW_ME_MS = 1100;

let started = false;
let clockRuns = false;
let couldSave = true;
let durable = false;
let askedToPersist = false;
let showMeTimer = 0;

const address = () => location.search + location.hash;

/** @type {import("./runtime/python.js").Page} */
const page = {
  startWith: () => ({ address: address(), resume: history.state?.resume }),
  state: () => ({ active: !document.hidden && !document.querySelector("dialog[open]"), durable }),
  onProgress(fraction) {
    set(byId("loading-progress"), { value: fraction });
    byId("loading").hidden = false;
  },
  onReply,
  onSaved(saved) {
    const text = "Your game cannot be saved: this browser's storage is full or blocked. Play on.";
    if (saved) withdraw("saving");
    else if (couldSave) notice("saving", text);
    couldSave = saved;
  },
  onRestart: () => toast("The game stopped, and is starting again. No move is lost."),
  onFailure(message) {
    byId("loading").hidden = true;
    notice("failure", message, { "Try again": () => run(page) });
  },
};

/** @param {import("./runtime/python.js").Reply} reply */
function onReply(reply) {
  const parts = reply.view;
  draw(parts);
  set(document.body, { "data-state": view.table.won && !view.review ? "won" : "playing" });
  byId("loading").hidden = true;
  clockRuns = reply.clock_runs;

  if (parts.address?.url) {
    history.replaceState({ resume: parts.address.resume }, "", parts.address.url);
    withdraw("link");
  }
  if ((parts.table || parts.status || parts.settings || parts.controls) && !view.review) {
    const { table, status, controls, settings, address, win } = view;
    keepPicture({
      format: PICTURE_FORMAT,
      settings,
      address,
      parts: { table, status, controls, win },
    });
  }
  if ("advice" in parts) {
    clearTimeout(showMeTimer);
    const step = () => ask("show_step", { by_itself: true });
    if (view.advice?.autoplay) showMeTimer = setTimeout(step, SHOW_ME_MS * (pace() || 1));
  }

  if (reply.say) announce(reply.say);
  if (reply.toast) toast(reply.toast);
  if (reply.notice) notice("records", reply.notice);
  if (reply.bad_link) notice("link", reply.bad_link, { "Play this game": () => ask("casual") });
  if (reply.ask_name) openDialog("name");
  if (reply.calendar) drawCalendar(reply.calendar);
  if (reply.statistics) drawStatistics(reply.statistics);
  if (reply.players) drawPlayers(reply.players);

  if (!started) offerOffline();
  started = true;
  // Some browsers ask the player, so not before there is a game worth keeping.
  if (!askedToPersist && parts.table?.moves > 0) {
    askedToPersist = true;
    navigator.storage?.persist?.().then(noteDurable, () => {});
  }
}

/** @param {boolean} granted */
function noteDurable(granted) {
  durable = granted;
  byId("may-be-cleared").hidden = granted;
}

function offerOffline() {
  const firstVisit = !navigator.serviceWorker?.controller;
  keepOffline({
    onReady() {
      write("offline-state", "Ready to play offline.");
      if (firstVisit) toast("Ready to play offline.");
    },
    onUpdate(apply) {
      const update = () => ask("tick").then(whenSaved).then(apply);
      notice("update", "A new version is ready. Your game is kept.", {
        Update: update,
        Later() {},
      });
    },
  });
}

/** Show a returning player their own board at once. What they do with it waits in the queue. */
function showLastPicture() {
  const picture = lastPicture();
  if (picture?.format !== PICTURE_FORMAT) return;
  try {
    const { url, resume } = picture.address;
    const here = history.state?.resume;
    const same = here ? `${here}` === `${resume}` : ["", url].includes(address());
    draw({ settings: picture.settings, ...(same && picture.parts) }, { still: true });
  } catch (error) {
    console.warn(error); // A damaged picture: Python's own view will replace it.
  }
}

function keepInStep() {
  let day = today();
  setInterval(() => {
    const newDay = day !== today();
    day = today();
    if (clockRuns || newDay) tick();
    if (newDay && byId("daily").hasAttribute("open")) ask("calendar");
  }, 1000);
  document.addEventListener("visibilitychange", tick);
  addEventListener("popstate", () => ask("start", page.startWith()));
  onOtherTab((resultsToo) => (resultsToo ? readArchive() : tick()));
}

if (!document.getElementById("unbuilt")) {
  run(page);
  setUpDialogs();
  listenToControls();
  listenToPointers();
  listenToKeys();
  showLastPicture();
  if (!view.table.board) setTimeout(warmUp);
  redrawOnResize();
  keepInStep();
  navigator.storage?.persisted?.().then(noteDurable, () => {});
}
