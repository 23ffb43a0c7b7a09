// Ends the page: translates it, and starts the game if this browser can run it. It stands in the
// page itself, in plain syntax, to run where our modules cannot.
{
  const words = new Map(Object.entries(self.stingerWords || {}));
  const _ = (message) => words.get(message) || message;

  // As in stinger/builder/messages.py, which finds them.
  const LABELS = ["alt", "aria-label", "aria-roledescription", "label", "placeholder", "title"];

  const translated = (text) =>
    text.replace(/\S(.*\S)?/s, (message) => words.get(message.replace(/\s+/g, " ")) || message);

  const translate = (node) => {
    if (node instanceof Text) node.data = translated(node.data);
    if (!(node instanceof Element) || node.matches("[translate=no], script")) return;
    for (const name of node.matches("meta[name=description]") ? ["content"] : LABELS) {
      if (node.hasAttribute(name)) node.setAttribute(name, translated(node.getAttribute(name)));
    }
    (node instanceof HTMLTemplateElement ? node.content : node).childNodes.forEach(translate);
  };

  const obstacle = () => {
    if (location.protocol === "file:") {
      return _(
        "Browsers do not run this game from a file. Run “stinger serve”, or run “python3 -m http.server” in this folder, and open the address that it prints.",
      );
    }
    // The newest things that we use. A browser that has these has the rest.
    const styles = ["selector(&)", "selector(:has(a))"];
    // Some earlier Firefoxes have those, and yet hang on the page's preloaded modules.
    const oldFirefox = Number(navigator.userAgent.split("Firefox/")[1]) < 128;
    if (oldFirefox || !self.DecompressionStream || !styles.every((style) => CSS.supports(style))) {
      return _(
        "This browser is too old for the game. It needs Safari 16.5 (on an iPhone or iPad, iOS 16.5), Chrome or Edge 112, Firefox 128, or later.",
      );
    }
  };

  if (words.size) translate(document.documentElement);
  const message = obstacle();
  if (message) {
    document.body.innerHTML = '<p id="cannot-run" role="alert"></p>';
    document.body.firstChild.textContent = message;
    document.body.firstChild.style.cssText = "padding: 2rem; background: #fff; color: #000";
  } else {
    const main = document.createElement("script");
    main.type = "module";
    main.src = document.currentScript.dataset.main;
    document.head.append(main);
  }
  document.documentElement.style.visibility = "";
}
