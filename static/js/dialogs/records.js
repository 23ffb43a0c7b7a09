// Draws a player's records in their dialogs: the calendar, the statistics, the list of players.

import { byId, make, offer, set, write } from "../dom.js";

/**
 * @typedef {{day: string, number: number, name: string, state: string, open: boolean}} Day
 *
 * @typedef {object} Calendar
 * @property {string} month
 * @property {string | null} earlier
 * @property {string | null} later
 * @property {number} blanks
 * @property {Day[]} days
 * @property {string} today
 * @property {boolean} today_won
 * @property {string} streak
 *
 * @typedef {object} Statistics
 * @property {[string, string][]} figures
 * @property {{caption: string, bars: {won: boolean, height: number}[]}} chart
 * @property {{id: string, title: string, details: string, unfinished: boolean}[]} recent
 * @property {string[]} counts
 *
 * @typedef {{id: string, name: string, guest: boolean, playing: boolean}} Player
 */

/** @param {Calendar} calendar */
export function drawCalendar({ month, earlier, later, blanks, days, today, today_won, streak }) {
  write("month", month);
  write("daily-streak", streak);
  write("play-today", today_won ? "See today's" : "Play today's");
  for (const [id, month] of Object.entries({ "month-earlier": earlier, "month-later": later })) {
    set(byId(id), {
      "data-do": month && "calendar",
      "data-with": JSON.stringify({ month }),
      "data-stays": "",
      "aria-disabled": month ? null : "true",
    });
  }
  const buttons = days.map(({ day, number, name, state, open }) =>
    set(offer(`${number}`, "daily", { day }), {
      "aria-label": name,
      "aria-current": day === today ? "date" : null,
      "data-won": state || null,
      disabled: open ? null : "",
    }),
  );
  buttons[0].style.gridColumnStart = `${blanks + 1}`;
  byId("days").replaceChildren(...buttons);
}

/**
 * @param {Node} about
 * @param {HTMLElement[]} buttons
 */
const entry = (about, buttons) =>
  make("li", { class: "strip" }, about, make("div", { class: "buttons" }, ...buttons));

/** @param {Statistics} statistics */
export function drawStatistics({ figures, chart, recent, counts }) {
  byId("figures").replaceChildren(
    ...figures.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))),
  );
  const bars = chart.bars.map(({ won, height }) => {
    const bar = make("i", { class: won ? "won" : null });
    bar.style.height = `${height * 100}%`;
    return bar;
  });
  byId("chart").hidden = !bars.length;
  byId("chart-bars").replaceChildren(...bars);
  write("chart-caption", chart.caption);

  const games = recent.map(({ id: result, title, details, unfinished }) =>
    entry(make("p", { class: "text" }, make("b", {}, title), make("small", {}, details)), [
      ...(unfinished ? [offer("Continue", "take_up", { result })] : []),
      offer("Replay", "replay", { result }),
      offer("Review", "review", { result }),
    ]),
  );
  byId("recent").replaceChildren(...(games.length ? games : [make("li", {}, "None yet.")]));
  byId("what-counts").replaceChildren(...counts.map((line) => make("li", {}, line)));
}

/** @param {{list: Player[], set_aside: string}} players */
export function drawPlayers({ list, set_aside }) {
  const entries = list.map(({ id: player, name, guest, playing }) => {
    /** @type {(label: string, dialog: string, shown: string) => HTMLElement} */
    const opener = (label, dialog, shown) => {
      const details = JSON.stringify({ player, name: shown });
      const attributes = { "data-opens": dialog, "data-with": details };
      return make("button", { ...attributes, "aria-label": `${label} ${name}` }, label);
    };
    const switchTo = set(offer("Switch", "switch_player", { player }), {
      "aria-label": `Switch to ${name}`,
    });
    const about = [make("bdi", {}, name), ...(playing ? [make("small", {}, "Playing now")] : [])];
    return entry(make("p", { class: "text" }, ...about), [
      ...(playing ? [] : [switchTo]),
      opener("Rename", "rename", guest ? "" : name),
      opener("Delete", "delete", name),
    ]);
  });
  byId("player-list").replaceChildren(...entries);
  write("set-aside", set_aside);
}
