// Fills Python's disk from the bundles that stinger/builder/runtime.py makes.

/**
 * @typedef {any} FS Emscripten's file system
 * @typedef {{url: string, bytes: number}} File
 * @typedef {[path: string, file: File][]} Lazy the files that the bundles only name
 */

const SITE = new URL("../../../", import.meta.url);
// Less than the page waits for an answer, so that a stalled download is not taken for a hung worker.
const PATIENCE_MS = 5000;
const ECONNABORTED = 13; // Python raises a ConnectionError.

/** By address, the lazy files that have been taken from the offline copy. @type {Map<string, Uint8Array>} */
const inHand = new Map();

/** @param {Blob} gzipped */
export const inflated = (gzipped) =>
  new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip")));

/**
 * @param {FS} FS
 * @param {Blob[]} bundles
 * @returns {Promise<Lazy>}
 */
export async function unpack(FS, bundles) {
  const lazy = [];
  for (const bundle of bundles) {
    const bytes = new Uint8Array(await inflated(bundle).arrayBuffer());
    let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
    const listing = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
    for (const [path, size] of Object.entries(listing.sizes)) {
      write(FS, path, bytes.subarray(start, (start += size)));
    }
    lazy.push(...Object.entries(listing.lazy));
  }
  return lazy;
}

/**
 * Each file is there at once, and gets its contents when Python first opens it.
 * @param {FS} FS
 * @param {Lazy} lazy
 */
export function fetchWhenOpened(FS, lazy) {
  for (const [path, file] of lazy) {
    const { node } = FS.lookupPath(write(FS, path, new Uint8Array()));
    const ordinary = node.stream_ops;
    /** @param {{fd: number}} stream */
    const open = ({ fd }) => {
      const contents = inHand.get(file.url) ?? fetchNow(file);
      if (!contents) {
        FS.closeStream(fd);
        throw new FS.ErrnoError(ECONNABORTED);
      }
      Object.assign(node, { contents, usedBytes: contents.length, stream_ops: ordinary });
    };
    node.stream_ops = { ...ordinary, open };
  }
}

/**
 * @param {FS} FS
 * @param {Lazy} lazy
 */
export const fetchAll = (FS, lazy) =>
  Promise.all(
    lazy.map(async ([path, { url }]) => {
      const response = await fetch(new URL(url, SITE));
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      write(FS, path, new Uint8Array(await response.arrayBuffer()));
    }),
  );

/**
 * For a worker that is older than the service worker. Firefox never lets that answer its requests
 * (w3c/ServiceWorker 1554), so offline they would fail.
 * @param {Lazy} lazy
 */
export async function takeFromOfflineCopy(lazy) {
  for (const [, { url }] of lazy) {
    const response = await caches.match(new URL(url, SITE));
    if (!response) throw new Error(`${url} is not stored.`);
    inHand.set(url, new Uint8Array(await response.arrayBuffer()));
  }
}

/**
 * Python cannot wait for a promise in the middle of a call, so this blocks the worker.
 * @param {File} file
 */
function fetchNow({ url, bytes }) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(url, SITE), false);
  request.responseType = "arraybuffer";
  request.timeout = PATIENCE_MS;
  try {
    request.send();
  } catch {
    return undefined;
  }
  // A network's own page, asking the player to log in, has another length.
  const whole = request.status === 200 && request.response.byteLength === bytes;
  return whole ? new Uint8Array(request.response) : undefined;
}

/**
 * @param {FS} FS
 * @param {string} path within Python's working folder
 * @param {Uint8Array} contents
 */
function write(FS, path, contents) {
  const whole = `${FS.cwd()}/${path}`;
  FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
  FS.writeFile(whole, contents, { canOwn: true });
  return whole;
}
