"""Stores records as a tab of format 1 does: a result passes through localStorage to IndexedDB."""

WRITE = """async (records) => {
    const name = `stinger:${new URL(".", location).pathname}`;
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("results");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const results = Object.keys(records).filter((key) => key.startsWith("result/"));
    for (const key in records) localStorage.setItem(`${name}:${key}`, records[key]);
    const transaction = opening.result.transaction("results", "readwrite");
    for (const key of results) transaction.objectStore("results").put(records[key], key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    for (const key of results) localStorage.removeItem(`${name}:${key}`);
}"""


def write_as_format_1(page, records):
    """The page may be any at the site's root."""
    page.evaluate(WRITE, records)
