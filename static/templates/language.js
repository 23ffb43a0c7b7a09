// Chooses the language, and holds up the page until its words are here. begin.js puts them in.
{
  const { languages } = JSON.parse(document.getElementById("stinger-release").textContent);
  const prefix = `stinger:${new URL(".", location.href).pathname}:`;
  const key = `${prefix}language`;
  const root = document.documentElement;

  // A region that we lack gets its language: de-AT gets de, and pt-PT gets pt-BR.
  const nearest = (wanted) => {
    const tag = (wanted || "").trim().toLowerCase().replace("_", "-");
    const tags = Object.keys(languages);
    const withoutRegion = (whole) => whole.split("-")[0];
    return (
      tags.find((ours) => ours.toLowerCase() === tag) ||
      tags.find((ours) => withoutRegion(ours) === withoutRegion(tag))
    );
  };
  const askedFor = (address) => {
    const { search, hash } = new URL(address);
    return new URLSearchParams(`${hash.slice(1)}&${search.slice(1)}`).get("lang");
  };

  const asked = askedFor(location.href);
  let chosen = nearest(asked);
  let beenHere = false;
  try {
    beenHere = `${prefix}picture` in localStorage;
    if (chosen) localStorage.setItem(key, chosen);
    if (asked === "auto") localStorage.removeItem(key);
    chosen = nearest(localStorage.getItem(key));
  } catch {
    // With storage blocked or full, a choice lasts as long as it is in the address.
  }
  root.dataset.chosenLanguage = chosen || "";

  const { words, first_views } =
    languages[chosen || navigator.languages.map(nearest).find(Boolean) || "en"];
  if (!beenHere) {
    // A newcomer's first deal must not queue behind Python.
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: first_views };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  if (words) {
    root.style.visibility = "hidden";
    // Only a script that is written into the page makes the parser wait for it.
    document.write(`<script src="${words}"></${"script"}>`);
  }

  // A link that differs only after the # loads nothing by itself.
  addEventListener("hashchange", ({ newURL }) => {
    const next = nearest(askedFor(newURL));
    if (!next || next === root.lang) return;
    history.replaceState(history.state, "", newURL);
    location.reload();
  });
}
