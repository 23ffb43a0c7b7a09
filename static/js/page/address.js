// The page's address. It is served at the site's root, and again under each game's name.

import { SITE } from "../runtime/release.js";

const ownGame = document.querySelector("meta[name=stinger-game]")?.getAttribute("content");

/** From `?` on, as Python reads it. A game's own page stands for `?game=`. */
export function address() {
  const { search, hash } = location;
  if (!ownGame || /[?#&]game=/i.test(search + hash)) return search + hash;
  return `?game=${ownGame}${search.replace("?", "&")}${hash}`;
}

/** What the address gives, before or after its `#`. */
export const parameters = () => new URLSearchParams(address().replace("#", "&"));

/**
 * A link in full. No game goes under another's name, or a chat would preview the wrong one.
 * @param {string} link from `?` on
 */
export function inFull(link) {
  const here = new URL(link, location.href);
  return (ownGame && here.searchParams.get("game") !== ownGame ? new URL(link, SITE) : here).href;
}
