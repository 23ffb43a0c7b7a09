// ESLint rules that hold the styles and scripts to the oldest browsers that the README names, by
// MDN's data. Something newer passes only where those browsers would do without it.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const README = readFileSync(new URL("../README.md", import.meta.url), "utf8");
const NAMES = { safari: "Safari", safari_ios: "iOS", chrome: "Edge", firefox: "Firefox" };
const OLDEST = Object.entries(NAMES).map(([id, name]) => {
  const [, version] = README.match(new RegExp(`${name}\\s(\\d+(\\.\\d)?)`));
  return { id, version: Number(version), label: `${name} ${version}` };
});

// Polish, which a page can be without. So is all that has a maker's prefix.
const POLISH = `cursor field-sizing font-family font-variant-emoji forced-color-adjust resize
  text-wrap`.split(/\s+/);
const isPolish = (name) => name.startsWith("-") || POLISH.includes(name);

/** The browsers that lack a feature of MDN's data, which may list it only with a prefix. */
function lacking(feature, prefix) {
  const has = ({ id, version }) =>
    [feature.__compat.support[id]].flat().some((entry) => {
      const [from, to] = [entry.version_added, entry.version_removed].map((text) =>
        parseFloat(`${text}`.replace("≤", "")),
      );
      const plain = !entry.flags && !entry.alternative_name && entry.prefix === prefix;
      return plain && from <= version && !(to <= version);
    });
  return feature?.__compat ? OLDEST.filter((browser) => !has(browser)) : [];
}

function report(context, { loc }, name, browsers) {
  const labels = browsers.map(({ label }) => label).join(", ");
  if (labels) context.report({ loc, message: `${name} is not in ${labels}.` });
}

/** Every feature in a part of the data, at any depth, with its name. */
const within = (part) =>
  Object.entries(part).flatMap(([name, inner]) =>
    name === "__compat" ? [] : [[name, inner], ...within(inner)],
  );

/** Where several features share a name, one that every browser has is taken to be meant. */
function byName(features) {
  const least = new Map();
  for (const [name, feature] of features) {
    const browsers = lacking(feature);
    if (!least.has(name) || least.get(name).length > browsers.length) least.set(name, browsers);
  }
  return (name) => least.get(name) ?? [];
}

const lackingFunction = byName(within(css.types));
const lackingUnit = byName(within(css.types.length));

function styles(context) {
  const { sourceCode } = context;
  const ancestors = (node) => sourceCode.getAncestors(node);
  const isAskedFor = (node) =>
    ancestors(node).some(({ type, name }) => type === "Atrule" && name === "supports");
  const declarationsBeside = (node) =>
    sourceCode.getParent(node).children.filter((other) => other.property && other !== node);

  function check(node, name, browsers) {
    if (!isAskedFor(node)) report(context, node, name, browsers);
  }

  /** A browser skips a value that it cannot read, unless a var() puts off the reading. */
  function checkValue(node, name, browsers) {
    const declaration = ancestors(node).findLast(({ type }) => type === "Declaration");
    if (!declaration || isAskedFor(node)) return;
    const hasFallback = declarationsBeside(declaration).some(
      ({ property, loc }) =>
        property === declaration.property && loc.start.offset < declaration.loc.start.offset,
    );
    if (!hasFallback || sourceCode.getText(declaration).includes("var(")) {
      report(context, node, name, browsers);
    }
  }

  return {
    Atrule: (node) => check(node, `@${node.name}`, lacking(css["at-rules"][node.name])),
    Feature: (node) => check(node, node.name, lacking(css["at-rules"].media[node.name])),
    "PseudoClassSelector, PseudoElementSelector": (node) =>
      isPolish(node.name) || check(node, `:${node.name}`, lacking(css.selectors[node.name])),
    "Rule Rule > SelectorList > Selector"(node) {
      if (node.children[0].type !== "TypeSelector") return;
      const name = "A nested rule that starts with an element's name, and not with &,";
      const { support } = css.selectors.nesting.__compat;
      const latest = Object.entries(support).map(([id, entries]) => [id, [entries].flat()[0]]);
      check(node, name, lacking({ __compat: { support: Object.fromEntries(latest) } }));
    },
    "Block > Declaration"(node) {
      if (isPolish(node.property)) return;
      const feature = css.properties[node.property];
      const prefixed = declarationsBeside(node).some(
        ({ property }) => property === `-webkit-${node.property}`,
      );
      const served = (browser) => prefixed && !lacking(feature, "-webkit-").includes(browser);
      const left = lacking(feature).filter((browser) => !served(browser));
      check(node, node.property, left);
      if (lacking(feature).length) return;
      for (const value of node.value.children ?? []) {
        const part = node.property === "content" && value.value === "/" ? "alt_text" : value.name;
        checkValue(value, `${node.property}: ${part}`, lacking(feature?.[part]));
      }
    },
    Function: (node) => checkValue(node, `${node.name}()`, lackingFunction(node.name)),
    Dimension: (node) => checkValue(node, node.unit, lackingUnit(node.unit)),
  };
}

const GLOBALS = { ...api.Window, ...api, ...javascript.builtins };
const INSTANCES = { navigator: api.Navigator, document: api.Document };
// What a method is called on is not known here, so it goes by its name alone.
const lackingMethod = byName([api, javascript.builtins].flatMap(within));

function scripts(context) {
  const { sourceCode } = context;
  // Once a file has asked whether something is there, it may use it.
  const askedFor = new Set();
  const asks = (node) => {
    const { optional, operator, test } = node.parent;
    return optional || ["!", "&&", "??"].includes(operator) || test === node;
  };
  const memberOf = ({ name: owner }, name) =>
    INSTANCES[owner]?.[name] ?? GLOBALS[owner]?.[`${name}_static`] ?? GLOBALS[owner]?.[name];

  return {
    Program(program) {
      const { variables } = sourceCode.getScope(program);
      for (const { identifier } of variables.flatMap((variable) => variable.references)) {
        report(context, identifier, identifier.name, lacking(GLOBALS[identifier.name]));
      }
    },
    "MemberExpression[computed=false]"(node) {
      const { object, property, parent } = node;
      if (asks(node)) askedFor.add(sourceCode.getText(node));
      if (askedFor.has(sourceCode.getText(node))) return;
      const known = sourceCode.isGlobalReference(object) && memberOf(object, property.name);
      if (known) report(context, node, sourceCode.getText(node), lacking(known));
      else if (parent.callee === node) {
        report(context, property, `${property.name}()`, lackingMethod(property.name));
      }
    },
  };
}

export default { rules: { styles: { create: styles }, scripts: { create: scripts } } };
