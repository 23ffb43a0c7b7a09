// The letters on court cards and Aces, where a language has its own and the player has chosen them.

import { view } from "../view.js";

/** For J, Q, K and A. faces.js has strokes for each. @type {Record<string, string>} */
const OWN = { de: "BDKA", fr: "VDRA", ru: "ВДКТ" };
const USUAL = "JQKA";

const own = OWN[document.documentElement.lang];
// The style sheet offers the choice only where there is one.
document.documentElement.toggleAttribute("data-has-letters", Boolean(own));

/** @param {string} rank */
export const letterOf = (rank) => (view.settings.own_letters && own?.[USUAL.indexOf(rank)]) || rank;
