// Today's daily of every game, and one game's calendar.

import { byId, described, dialog, make, offer, set, write } from "../dom.js";
import { miniature } from "../page/miniature.js";
import { language } from "../runtime/language.js";
import { ask } from "../runtime/python.js";
import { _, dateText, written } from "../words.js";
import { drawGameChoice } from "./parts.js";
import { shareResult } from "./transfer.js";

/** @param {{game?: string, month?: string}} details */
export async function fillDaily(details) {
  const { answer } = await ask("dailies", details);
  if (!answer) return;
  const { today, games, calendar } = answer;
  drawToday(answer);
  const others = games.filter(({ game }) => game !== calendar.game);
  byId("own-dailies").replaceChildren(...others.filter(({ own }) => own).map(todaysButton));
  byId("other-dailies").replaceChildren(...others.filter(({ own }) => !own).map(todaysButton));
  drawGameChoice("calendar-game", games, calendar.game);
  drawCalendar(calendar, today);
}

/** @param {import("../protocol.js").Dailies} dailies */
function drawToday({ today, grade, games, picture, share, hard_deal, calendar }) {
  const { game, streak_about } = calendar;
  const todays = games.find((one) => one.game === game);
  const asked = { "data-with": JSON.stringify({ game }) };
  byId("today-picture").replaceChildren(miniature(picture));
  write("today-date", dateText(today, { weekday: "long", day: "numeric", month: "long" }));
  write("today-game", `${todays?.name}`);
  write("today-state", todays?.about || grade);
  write("daily-streak", written(streak_about ?? []));
  set(byId("play-today"), asked).hidden = Boolean(share);
  byId("share-today").hidden = !share;
  byId("share-today").onclick = () => {
    dialog("daily").close(); // Or the word that it is copied would lie behind.
    if (share) shareResult(share);
  };
  set(byId("hard-deal"), { ...asked, "data-day": hard_deal?.won ? "won" : null }).hidden =
    !hard_deal;
  write("hard-deal-state", hard_deal?.won ? _("Won") : "");
}

/** @param {import("../protocol.js").Todays} todays */
function todaysButton({ game, name, state, about, streak }) {
  const notes = [about, streak ? _("Streak: {count}", { count: written([streak]) }) : ""];
  const button = set(offer(name, "open_daily", { game }), { "data-day": state || null });
  button.append(make("small", {}, notes.filter(Boolean).join(" · ")));
  return described(button);
}

/**
 * @param {import("../protocol.js").Calendar} calendar
 * @param {string} today
 */
function drawCalendar({ game, month, earlier, later, days, badge_won, badge_about }, today) {
  write("month", written(month));
  for (const [id, month] of Object.entries({ "month-earlier": earlier, "month-later": later })) {
    set(byId(id), {
      "data-opens": month && "daily",
      "data-with": JSON.stringify({ game, month }),
      "aria-disabled": month ? null : "true",
    });
  }
  const buttons = days.map((one, n) =>
    set(offer(written([n + 1]), "open_daily", { game, day: one.day }), {
      "data-day": one.state || null,
      title: one.about || null,
      "aria-label": [written([{ date: one.day }]), one.about].filter(Boolean).join(", "),
      "aria-current": one.day === today ? "date" : null,
      disabled: one.open ? null : "",
    }),
  );
  const blanks = (new Date(`${days[0].day}T12:00`).getDay() + 7 - firstWeekday()) % 7;
  buttons[0].style.gridColumnStart = `${blanks + 1}`;
  byId("days").replaceChildren(...buttons);
  const week = days.slice(7 - blanks, 14 - blanks);
  byId("weekdays").replaceChildren(
    ...week.map(({ day }) => make("b", {}, dateText(day, { weekday: "short" }))),
  );
  write("badge-about", written(badge_about));
  set(byId("badge-progress"), { value: badge_won, max: days.length });
  byId("badge").classList.toggle("earned", badge_won === days.length);
}

/** From 1 for Monday to 7. Browsers name it in two ways, and one that cannot say gets Monday. */
function firstWeekday() {
  const locale = /** @type {any} */ (new Intl.Locale(language()));
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}
