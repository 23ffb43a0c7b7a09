// The language of the page. static/templates/language.js has chosen it, and fetched its words.

import { release, SITE } from "./release.js";

const root = document.documentElement;
const words = new Map(Object.entries(Reflect.get(self, "stingerWords") ?? {}));

// Dates and the first day of the week differ between en-GB and en-US, which share their words.
const regional = navigator.languages.find(
  (tag) => /^[a-z]+-([A-Z]{2}|\d{3})$/.test(tag) && tag.split("-")[0] === root.lang.split("-")[0],
);

/** For Intl: the language in use, with the browser's region if it names one for that language. */
export const language = () => regional ?? root.lang;

/**
 * @param {string} message
 * @returns {string}
 */
export const lookUp = (message) => words.get(message) ?? message;

/** The files of the language in use. */
export const languageFiles = () => release().languages[root.lang];

/** Every language, by its own name for itself. */
export const languages = () =>
  Object.entries(release().languages).map(([tag, { name }]) => ({ tag, name }));

/** The tag that the player chose, or "" while the language follows the browser. */
export const chosenLanguage = () => root.dataset.chosenLanguage ?? "";

/**
 * Loads the page again in another language, which is kept from then on.
 * @param {string} tag "" to follow the browser
 */
export function chooseLanguage(tag) {
  const address = new URL(location.href);
  address.searchParams.set("lang", tag || "auto");
  address.hash = address.hash.replace(/(^#|&)lang=[^&]*/, "$1");
  history.replaceState(history.state, "", address);
  location.reload();
}

/** @param {string} page such as help/wasp.html or credits.html */
export const pageAddress = (page) => new URL(languageFiles().folder + page, SITE);
