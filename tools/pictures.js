// The court figures and the app's icons.

import fs from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { optimize } from "svgo";

// The frame that every figure is drawn in, on a card whose centre is 0 0.
const FIGURE = { x: -82.4, y: -130.4, width: 164.8, height: 260.8 };
// The deck draws its lines in a bright blue, which turns lavender once they are thinner than a pixel.
const INKS = { "#44F": "#1a2340", red: "#c8102e", "#FC4": "#f2b632" };

/** The twelve court figures, without the cards that they are printed on. */
export function courts() {
  const deck = readDeck();
  const files = {};
  for (const rank of "JQK") {
    for (const suit of "CDHS") {
      const card = deck[suit + rank.toLowerCase()]({});
      // The outline, indexes, pips and frame are the children that do not fill the frame.
      const children = card.children.filter(
        (child) => child.tag === "defs" || child.props?.width === FIGURE.width,
      );
      const props = { xmlns: card.props.xmlns, viewBox: Object.values(FIGURE).join(" ") };
      const svg = markup({ tag: "svg", props, children });
      files[`static/cards/${rank}${suit}.svg`] = optimize(svg, { multipass: true }).data;
    }
  }
  return files;
}

/** The deck is published as React components. Run with this stand-in, they return plain trees. */
function readDeck() {
  const source = fs
    .readFileSync("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8")
    .replace(/^import .*$/gm, "")
    .replace(
      /^export (.*)$/m,
      (_, names) => `return ${names.replace(/(\w+) as (\w+)/g, "$2: $1")}`,
    );
  const createElement = (tag, props, ...children) => ({
    tag,
    props,
    children: children.filter(Boolean),
  });
  return new Function("React", "_extends", source)({ createElement }, Object.assign);
}

function markup({ tag, props, children }) {
  const attributes = Object.entries(props ?? {}).map(([name, value]) => {
    const attribute = name
      .replace("xlinkHref", "href")
      .replace(/^(stroke|fill|clip)([A-Z])/, (_, kind, next) => `${kind}-${next.toLowerCase()}`);
    return ` ${attribute}="${INKS[value] ?? value}"`;
  });
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

/** The icon as the bitmaps that home screens ask for. */
export async function icons() {
  await initWasm(fs.readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const svg = fs.readFileSync("static/icons/icon.svg", "utf8");
  const png = (value) => new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
  return Object.fromEntries([180, 192, 512].map((n) => [`static/icons/icon-${n}.png`, png(n)]));
}
