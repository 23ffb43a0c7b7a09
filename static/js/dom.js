// Finding and making elements. Text is only ever set as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** An input, select or text area. @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closest = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @typedef {Record<string, string | number | null | undefined>} Attributes */

/**
 * Set attributes, removing those that are null.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Node[]} children
 */
export function makeSvg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * Unchanged text is left alone, or a screen reader would read it again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * A button that makes a request of Python.
 * @param {string} label
 * @param {keyof import("./protocol.js").Requests} request
 * @param {object} [args]
 */
export const offer = (label, request, args = {}) =>
  make("button", { "data-do": request, "data-with": JSON.stringify(args) }, label);

let descriptions = 0;

/** Its small print is read after a button's name, and is no part of it. @param {HTMLElement} button */
export function described(button) {
  const notes = all("small", button);
  for (const note of notes) {
    set(note, { id: note.id || `description-${++descriptions}`, "aria-hidden": "true" });
  }
  return set(button, { "aria-describedby": notes.map(({ id }) => id).join(" ") });
}

/** @param {Parameters<typeof set>[1]} attributes */
export const closeButton = (attributes) =>
  make(
    "button",
    { class: "close", ...attributes },
    makeSvg("svg", {}, makeSvg("use", { href: "#icon-close" })),
  );
