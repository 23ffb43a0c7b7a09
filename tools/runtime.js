// Pyodide and PyScript, as the site serves them. Every name under runtime/ changes with its
// contents, so that no cache can pair one release's file with another's.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { dirname } from "node:path/posix";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { loadPyodide } from "pyodide";
import pyscriptSources from "../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const read = (file) => fs.readFileSync(`node_modules/${file}`);
const versionOf = (name) => JSON.parse(read(`${name}/package.json`)).version;
const fingerprint = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

// Those that `import pyscript` runs in a worker.
const PYSCRIPT_MODULES =
  "__init__ context display events fetch ffi flatted storage util websocket".split(" ");

/** @param {string[]} modules what our own Python imports */
export async function runtime(modules) {
  const pyodide = `runtime/pyodide-${versionOf("pyodide")}`;
  const pyscript = `runtime/pyscript-${versionOf("@pyscript/core")}`;
  const library = await standardLibrary(modules);
  // The page turns off PyScript's plugins; it loads the one for errors even so.
  const core = fs
    .readdirSync("node_modules/@pyscript/core/dist")
    .filter((file) => /^(core|core-.*|error-.*)\.js$/.test(file));
  // The site serves none of the packages that Pyodide's lock file lists.
  const lock = { ...JSON.parse(read("pyodide/pyodide-lock.json")), packages: {} };
  return {
    // Not .mjs, which some servers send with a type that browsers refuse to run.
    [`${pyodide}/pyodide.js`]: read("pyodide/pyodide.mjs"),
    [`${pyodide}/pyodide.asm.js`]: read("pyodide/pyodide.asm.mjs"),
    [`${pyodide}/pyodide-lock.js`]: `export default ${JSON.stringify(lock)};\n`,
    [`${pyodide}/pyodide.asm.wasm`]: read("pyodide/pyodide.asm.wasm"),
    [`runtime/python-${fingerprint(library)}.bin`]: library,
    ...Object.fromEntries(core.map((f) => [`${pyscript}/${f}`, read(`@pyscript/core/dist/${f}`)])),
  };
}

/** The standard library with what start-up imports compiled, by the Python that will run it. */
async function standardLibrary(modules) {
  const python = await compiler();
  const files = python.pyimport("library").repack(python.toPy(modules));
  const entries = files.toJs({ dict_converter: Object.fromEntries });
  // Compressed whole: that is smaller, and the browser inflates it faster than Python would. It is
  // not named .gz, or some servers would have it inflated on the way.
  return gzipSync(zipSync(entries, { level: 0, mtime: "2000-01-01T12:00" }), { level: 9 });
}

/**
 * Our own modules and PyScript's, compiled. Ours are named by their source, so that the site
 * builder cannot take one that is out of date.
 * @param {Record<string, Buffer>} sources by path
 */
export async function compiledCode(sources) {
  const python = await compiler();
  const { compiled } = python.pyimport("library");
  const compile = (source, name) => compiled(python.toPy(source).tobytes(), name).toJs();
  const files = {};
  for (const [path, source] of Object.entries(sources)) {
    const code = compile(new Uint8Array(source), path);
    files[`${path}.${fingerprint(source)}`] = code;
    python.FS.mkdirTree(`${python.FS.cwd()}/${dirname(path)}`);
    python.FS.writeFile(`${path}c`, code);
  }

  const helper = compile(
    new Uint8Array(fs.readFileSync("tools/dataclass_code.py")),
    "dataclass_code.py",
  );
  python.FS.writeFile("dataclass_code.pyc", helper);
  const known = python.runPython("import dataclass_code, stinger.app; dataclass_code.so_far()");
  files["quick/dataclass_code.pyc"] = helper;
  files["quick/dataclass_code.bin"] = known.toJs();

  // PyScript writes out its sources at every start, and Python then finds these beside them.
  const tag = python.runPython("import sys; sys.implementation.cache_tag");
  for (const name of PYSCRIPT_MODULES) {
    const source = new TextEncoder().encode(pyscriptSources.pyscript[`${name}.py`]);
    files[`pyscript/${name}.${tag}.pyc`] = compile(source, `pyscript/${name}.py`);
  }
  return files;
}

async function compiler() {
  // Tracebacks keep their lines but lose their columns, which are a fifth of the download.
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });
  python.FS.writeFile("library.py", fs.readFileSync("tools/library.py"));
  return python;
}
