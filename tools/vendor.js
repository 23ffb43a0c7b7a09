// Makes build/vendor: the part of the site that needs Node. It does nothing when that is current.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const VENDOR = "build/vendor";
const STAMP = "build/vendor.stamp";

/** What the Python sent to the browser imports, but for itself and PyScript. */
function importedModules() {
  const names = fs
    .readdirSync("py", { recursive: true })
    .filter((file) => file.endsWith(".py") && !/^stinger.(builder|cli)\b/.test(file))
    .flatMap((file) => [
      ...fs.readFileSync(path.join("py", file), "utf8").matchAll(/^ *(?:import|from) ([\w.]+)/gm),
    ])
    .map(([, name]) => name)
    .filter((name) => !/^(stinger|pyscript|\.)/.test(name));
  return [...new Set(names)].sort();
}

const modules = importedModules();
const scripts = fs.readdirSync("tools").filter((file) => /\.(js|py)$/.test(file));
const inputs = ["package-lock.json", "static/icons/icon.svg", ...scripts.map((f) => `tools/${f}`)];
const stamp = inputs
  .reduce((hash, file) => hash.update(fs.readFileSync(file)), createHash("sha256"))
  .update(modules.join())
  .digest("hex");

if (!fs.existsSync(VENDOR) || !fs.existsSync(STAMP) || fs.readFileSync(STAMP, "utf8") !== stamp) {
  console.error("Preparing the Python runtime, the court cards and the icons…");
  const { runtime, fonts, licences } = await import("./runtime.js");
  const { courts, icons } = await import("./pictures.js");
  const files = {
    ...(await runtime(modules)),
    ...fonts(),
    ...licences(),
    ...courts(),
    ...(await icons()),
  };

  // Written aside and then moved, so that an interrupted run leaves nothing half made.
  fs.mkdirSync("build", { recursive: true });
  const fresh = fs.mkdtempSync(`${VENDOR}-`);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(fresh, name)), { recursive: true });
    fs.writeFileSync(path.join(fresh, name), content);
  }
  fs.rmSync(VENDOR, { recursive: true, force: true });
  fs.renameSync(fresh, VENDOR);
  fs.writeFileSync(STAMP, stamp);
}
