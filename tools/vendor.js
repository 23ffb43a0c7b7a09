// Makes build/vendor: the parts of the site that need Node. It leaves alone those that are current.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const VENDOR = "build/vendor";

/** The modules that are sent to the browser, by path. */
function ourModules() {
  const paths = fs
    .readdirSync("py/stinger", { recursive: true })
    .map((file) => `stinger/${file.replaceAll(path.sep, "/")}`)
    .filter((file) => file.endsWith(".py") && !/^stinger\/(builder|cli)\//.test(file));
  return Object.fromEntries(paths.sort().map((file) => [file, fs.readFileSync(`py/${file}`)]));
}

/** What these sources import, but for each other and PyScript. */
function importsOf(sources) {
  const names = sources
    .flatMap((source) => [...`${source}`.matchAll(/^ *(?:import|from) ([\w.]+)/gm)])
    .map(([, name]) => name)
    .filter((name) => !/^(stinger|pyscript|\.)/.test(name));
  return [...new Set(names)].sort();
}

/**
 * Fills a folder of build/vendor, unless it was last made from the same.
 * @param {string} name
 * @param {string[]} files that it is made from, besides the packages
 * @param {unknown} more that it depends on
 * @param {() => Promise<Record<string, string | Uint8Array>>} make gives its files by path
 */
async function part(name, files, more, make) {
  const folder = `${VENDOR}/${name}`;
  const stamp = ["package-lock.json", "tools/vendor.js", ...files]
    .reduce((hash, file) => hash.update(fs.readFileSync(file)), createHash("sha256"))
    .update(`${more}`)
    .digest("hex");
  const stampFile = `${folder}/.stamp`;
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, "utf8") === stamp) return;

  console.error(`Preparing the ${name}…`);
  const contents = { ...(await make()), ".stamp": stamp };
  // Written aside and then moved, so that an interrupted run leaves nothing half made.
  fs.mkdirSync(VENDOR, { recursive: true });
  const fresh = fs.mkdtempSync(`${VENDOR}-`);
  for (const [file, content] of Object.entries(contents)) {
    fs.mkdirSync(path.dirname(path.join(fresh, file)), { recursive: true });
    fs.writeFileSync(path.join(fresh, file), content);
  }
  fs.rmSync(folder, { recursive: true, force: true });
  fs.renameSync(fresh, folder);
}

const modules = ourModules();
const imported = importsOf([...Object.values(modules), fs.readFileSync("py/worker.py")]);
const compiler = ["tools/runtime.js", "tools/library.py"];

await part("interpreter", compiler, imported, async () =>
  (await import("./runtime.js")).runtime(imported),
);
await part(
  "bytecode",
  [...compiler, "tools/dataclass_code.py"],
  Object.entries(modules),
  async () => (await import("./runtime.js")).compiledCode(modules),
);
await part("pictures", ["tools/pictures.js", "static/icons/icon.svg"], "", async () => {
  const { courts, icons } = await import("./pictures.js");
  return { ...courts(), ...(await icons()) };
});
await part("fonts", [], "", async () => {
  const names = ["latin", "latin-ext", "cyrillic"].map((set) => `nunito-${set}-wght-normal.woff2`);
  const font = (name) => fs.readFileSync(`node_modules/@fontsource-variable/nunito/files/${name}`);
  return Object.fromEntries(names.map((name) => [`static/fonts/${name}`, font(name)]));
});
await part("notices", ["tools/notices.js", "static/help/credits.json"], "", async () =>
  (await import("./notices.js")).notices(),
);
