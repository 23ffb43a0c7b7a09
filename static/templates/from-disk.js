// Stands in the page itself, because a page opened from disk may load no module.
if (location.protocol === "file:") {
  addEventListener("DOMContentLoaded", () => {
    const notice = document.createElement("p");
    notice.style.padding = "2rem";
    notice.textContent =
      "Browsers do not run this game from a file. Run “stinger serve”, or run " +
      "“python3 -m http.server” in this folder, and open the address that it prints.";
    document.body.replaceChildren(notice);
  });
}
