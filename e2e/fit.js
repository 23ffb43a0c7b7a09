// What is clipped, covered or too small for a finger: in the top dialog, or else round the table.
() => {
  const [FINGER, SLACK] = [44, 1.5];
  const CONTROLS = "button, select, textarea, input, a";
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const report = (fault, node) => {
    const name = node.textContent.trim() || node.ariaLabel || node.name || node.id;
    faults.add(`${fault}: ${name.replace(/\s+/g, " ").slice(0, 50)}`);
  };
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("#table, #ring, svg, option, textarea *") &&
    lineage(element).every((one) => getComputedStyle(one).clipPath === "none");
  const across = (box, frame) => box.left > frame.left - SLACK && box.right < frame.right + SLACK;
  const down = (box, frame) => box.top > frame.top - SLACK && box.bottom < frame.bottom + SLACK;
  const scrolls = (element) => getComputedStyle(element).overflowY === "auto";

  // Nothing may reach out of its button or of what hides overflow, but downwards where that scrolls.
  function isClipped(box, element) {
    let scrolled = false;
    for (const outer of lineage(element)) {
      const { overflowX, display } = getComputedStyle(outer);
      if (display === "contents" || (overflowX === "visible" && !outer.matches("button"))) continue;
      const frame = outer.getBoundingClientRect();
      if (scrolls(outer)) scrolled ||= frame.height >= Math.min(box.height, FINGER);
      if (!across(box, frame) || !(scrolled || down(box, frame))) return true;
      if (outer === root) break;
    }
    return !across(box, { left: 0, right: innerWidth });
  }

  // A line's box is taller than its letters.
  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    if (node.parentElement.closest("#whose")) continue; // A long name is cut short on purpose.
    const scroller = lineage(node.parentElement).find(scrolls);
    for (const box of linesOf(node)) {
      if (isClipped(box, node.parentElement)) report("Clipped", node);
      lines.push({ node, box, scroller });
    }
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const inView = ({ box, scroller }) => !scroller || down(box, scroller.getBoundingClientRect());
  for (const one of lines) {
    for (const other of lines) {
      const meet = one.scroller === other.scroller || (inView(one) && inView(other));
      if (one.node !== other.node && meet && overlap(one.box, other.box)) {
        report("Overlapped", one.node);
      }
    }
  }

  if (root === document.body) {
    const messages = [...root.querySelectorAll(".panel, #toast, #dock > .buttons > *")];
    const covers = messages.filter(isShown).map((message) => message.getBoundingClientRect());
    for (const card of root.querySelectorAll("#table:not([inert]) .card, #ring .index")) {
      const box = card.getBoundingClientRect();
      if (covers.some((cover) => overlap(box, cover))) faults.add("Covered: cards");
    }
  }

  const scrollers = [...root.querySelectorAll("*")].filter(scrolls);
  const scrolledTo = scrollers.map(({ scrollTop }) => scrollTop);
  const pen = document.createElement("canvas").getContext("2d");
  for (const control of [...root.querySelectorAll(CONTROLS)].filter(isShown)) {
    const style = getComputedStyle(control);
    // Links in text.
    if (style.display === "inline" || control.closest(".help-games, .principle")) continue;
    const target = control.closest(".switch") ?? control;
    if (lineage(target).some(scrolls)) target.scrollIntoView({ block: "center" });
    const box = target.getBoundingClientRect();
    if (Math.min(box.width, box.height) < FINGER - 0.5) report("Too small", target);
    if (isClipped(box, target)) report("Clipped", target);
    const reached = [0.2, 0.5, 0.8].map((part) =>
      document.elementFromPoint(box.x + box.width * part, box.y + box.height / 2),
    );
    if (!reached.every((element) => target.contains(element))) report("Covered", target);
    if (control.matches("select") && control.value) {
      pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const room = box.width - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
      const [option] = control.selectedOptions;
      if (pen.measureText(option.text).width > room + SLACK) report("Clipped", option);
    }
  }
  scrollers.forEach((scroller, n) => (scroller.scrollTop = scrolledTo[n]));
  return [...faults];
};
