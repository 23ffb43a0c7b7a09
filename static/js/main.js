// Starts the page, and passes each of Python's replies to whatever shows it.

import { askForName, refill } from "./dialogs/dialogs.js";
import { setUpDialogs } from "./dialogs/set-up.js";
import { all, byId, make, set, write } from "./dom.js";
import { listenToControls } from "./input/controls.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToPointers } from "./input/pointer.js";
import { handOver, holdsBack, rehearse } from "./lesson/rehearsal.js";
import { address, inFull } from "./page/address.js";
import { draw, redrawOnResize, warmUp } from "./page/draw.js";
import { deliver, notice, toast, withdraw } from "./page/messages.js";
import { keepPicture, showLastPicture } from "./page/picture.js";
import { keepOffline } from "./runtime/offline.js";
import { ask, run, settled, tick, today } from "./runtime/python.js";
import { keep, kept } from "./storage/keepsakes.js";
import { isEmpty, onArchive, onOtherTab } from "./storage/storage.js";
import { showEvents } from "./table/events.js";
import { view } from "./view.js";
import { _ } from "./words.js";

let started = false;
let clockRuns = false;
let couldSave = true;
let durable = false;
let askedToPersist = false;

/** @type {import("./runtime/python.js").Page} */
const page = {
  // The player is the tab's and the play is the history entry's, so Back never changes who plays.
  startWith: () => ({
    address: address(),
    player: `${kept("player") ?? ""}`,
    play: `${history.state?.play ?? ""}`,
    trips: `${kept("trips")?.[history.state?.play] ?? ""}`,
    ...handOver(),
  }),
  onStart: askForName,
  state: () => ({ active: !document.hidden && !document.querySelector("dialog[open]"), durable }),
  onProgress(fraction) {
    set(byId("loading-progress"), { value: fraction });
    byId("loading").hidden = false;
  },
  onReply,
  onSaved(saved) {
    const text = _(
      "Your game cannot be saved: this browser’s storage is full or blocked. Play on.",
    );
    if (saved) withdraw("saving");
    else if (couldSave) notice("saving", text);
    couldSave = saved;
  },
  onRestart: () => toast(_("The game stopped, and is starting again. No move is lost.")),
  onFailure(message) {
    byId("loading").hidden = true;
    notice("failure", message, [[_("Try again"), () => run(page)]]);
  },
};

/** @param {import("./protocol.js").Reply} reply */
function onReply(reply) {
  if (holdsBack(reply)) return;
  const parts = reply.view;
  draw(parts);
  set(document.body, { "data-state": view.win ? "won" : "playing" });
  byId("loading").hidden = true;
  clockRuns = reply.clock_runs;

  if (parts.address) keepAddress(parts.address);
  keepPicture(parts);
  showEvents(reply.events);
  reply.messages.forEach(deliver);

  if (!started) offerOffline();
  started = true;
  // Some browsers ask the player, so not before there is a game worth keeping.
  if (!askedToPersist && parts.table?.moves) {
    askedToPersist = true;
    navigator.storage?.persist?.().then(noteDurable, () => {});
  }
}

/** @param {import("./protocol.js").Address} address */
function keepAddress({ url, player, play, trips }) {
  keep("player", player);
  keep("trips", { [play]: trips });
  if (!url) return;
  // Safari refuses a page that does this too often, as each step through a review would.
  if (history.state?.play !== play || address() !== url)
    history.replaceState({ ...history.state, play }, "", inFull(url));
  withdraw("bad_link");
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
      write("offline-state", _("Ready to play offline."));
      if (firstVisit) toast(_("Ready to play offline."));
    },
    onUpdate(apply) {
      notice("update", _("A new version is ready. Your game is kept."), [
        [_("Update"), () => settled().then(apply)],
        [_("Later"), () => {}],
      ]);
    },
  });
}

function keepInStep() {
  let day = today();
  setInterval(() => {
    const newDay = day !== today();
    day = today();
    if (clockRuns || newDay) tick();
    if (newDay) refill();
  }, 1000);
  document.addEventListener("visibilitychange", tick);
  const startAgain = () => ask("start", page.startWith()).then(({ answer }) => askForName(answer));
  addEventListener("popstate", startAgain);
  // A page that Back has brought out of the browser's cache has missed whatever came since.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  onOtherTab(tick);
  onArchive(showArchiveState);
}

/** @param {boolean} read */
function showArchiveState(read) {
  for (const warning of all(".incomplete")) warning.remove();
  if (read) {
    withdraw("archive");
    settled().then(refill);
    return;
  }
  const text = _(
    "This browser cannot read your earlier games just now, so statistics and streaks may be incomplete. The game keeps trying.",
  );
  notice("archive", text);
  // The notice lies behind these, and may have been put away.
  for (const body of all(":is(#statistics, #daily, #unfinished) > .body")) {
    body.prepend(make("p", { class: "incomplete text" }, text));
  }
}

if (!document.getElementById("unbuilt")) {
  run(page);
  setUpDialogs();
  listenToControls();
  listenToPointers();
  listenToKeys();
  if (isEmpty()) rehearse(onReply);
  else showLastPicture();
  if (!view.table.play) setTimeout(warmUp);
  redrawOnResize();
  keepInStep();
  navigator.storage?.persisted?.().then(noteDurable, () => {});
}
