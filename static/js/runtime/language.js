// The language of the page, and its catalogue.

export const language = () => document.documentElement.lang;

/** @param {string} message */
export const lookUp = (message) => message;
