// Gives every page the look that the player chose at the table, before anything is painted.
try {
  const site = new URL(document.currentScript.dataset.root, location.href).pathname;
  const look = JSON.parse(localStorage.getItem(`stinger:${site}:look`) || "{}");
  for (const [name, value] of Object.entries(look)) {
    document.documentElement.setAttribute(name, value);
  }
} catch {
  // Storage is blocked, or holds something else. The device's own look will do.
}
