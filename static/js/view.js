// What Python last said is on screen. stinger/app/views/screen.py makes these parts.

/**
 * @typedef {import("./protocol.js").View} View
 * @type {View & Required<Pick<View, "table" | "settings">>}
 */
export const view = {
  table: {
    play: "",
    game: "",
    deal: "",
    moves: 0,
    won: false,
    locked: false,
    last: null,
    places: [],
  },
  settings: /** @type {import("./protocol.js").Settings} */ ({}),
};
