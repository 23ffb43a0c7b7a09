// Today's daily of every game, and one game's calendar.

import { byId, described, make, offer, set, write } from "../dom.js";
import { language } from "../runtime/language.js";
import { ask } from "../runtime/python.js";
import { _, dateText, written } from "../words.js";
import { drawGameChoice } from "./parts.js";

/** @param {{game?: string, month?: string}} details */
export async function fillDaily(details) {
  const { answer } = await ask("dailies", details);
  if (!answer) return;
  const { today, grade, games, calendar } = answer;
  const { game } = calendar;
  write("today-date", dateText(today, { weekday: "long", day: "numeric", month: "long" }));
  write("today-game", `${games.find((one) => one.game === game)?.name}`);
  write("today-grade", grade);
  write("daily-streak", written(calendar.streak_about));
  set(byId("play-today"), { "data-with": JSON.stringify({ game }) });
  byId("todays").replaceChildren(...games.map((one) => todaysButton(one, grade)));
  drawGameChoice("calendar-game", games, game);
  drawCalendar(calendar, today);
}

/** @param {import("../protocol.js").DayView} day */
const marks = ({ state, helped }) => ({
  "data-day": state || null,
  "data-helped": helped ? "" : null,
});

/**
 * @param {import("../protocol.js").Todays} todays
 * @param {string} grade
 */
function todaysButton(todays, grade) {
  const { game, name, about, streak } = todays;
  const notes = [about || grade, streak ? _("Streak: {count}", { count: written([streak]) }) : ""];
  const button = set(offer(name, "open_daily", { game }), marks(todays));
  button.append(...notes.filter(Boolean).map((note) => make("small", {}, note)));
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
      ...marks(one),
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
