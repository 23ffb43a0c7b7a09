"""Starting Python, and what the player is told when that fails."""

import json
import threading

import pytest
from playwright.sync_api import expect

from e2e.chromium import launch_options
from e2e.table import Table
from stinger.deal_lists import FOLDER

FAILED_REQUEST = "Failed to load resource"
PYSCRIPT_COMPLAINS = "Console: MessageEvent"
SNAPSHOT_STORED = """async () => {
    for (let tries = 0; tries < 600 && !(await caches.match("snapshot")); tries++) {
        await new Promise((later) => setTimeout(later, 100));
    }
}"""
NOTE_RESTORING = """
const { arrayBuffer } = Blob.prototype;
self.restored = false;
Blob.prototype.arrayBuffer = function () {
    restored ||= this.size > 2e7; // Only a snapshot is so large.
    return arrayBuffer.call(this);
};"""


def failure(page):
    return page.locator("#notice-failure")


def refuse(request):
    request.send_error(503)


def break_off(request):
    request.send_response(200)
    request.send_header("Content-Length", "9000000")
    request.end_headers()
    request.wfile.write(b"\0asm\1\0\0\0")


def test_a_worker_reports_progress_and_faults_and_restarts_from_memory(page, host, guard):
    Table(page, host.url).open()
    host.sent.clear()
    with page.expect_worker() as started:
        progress, thrown = page.evaluate("""async () => {
            const { startWorker } = await import("./static/js/runtime/worker.js");
            const progress = [];
            window.python = await startWorker((fraction) => progress.push(fraction));
            python.died.then(() => (window.died = true));
            return [progress, await python.ask("not JSON").catch((error) => error.message)];
        }""")
    assert progress == [0.8, 0.92, 1]
    assert "JSONDecodeError" in thrown
    assert not page.evaluate("window.died")
    guard.allow("on purpose", PYSCRIPT_COMPLAINS)
    started.value.evaluate("setTimeout(() => { throw new Error('on purpose') })")
    page.wait_for_function("window.died")
    assert not [name for name, _ in host.sent if name.endswith((".wasm", ".bin", ".py"))]


@pytest.mark.browser_context_args(service_workers="allow")
def test_a_failed_download_is_explained_and_can_be_tried_again(page, host, guard):
    guard.allow(FAILED_REQUEST, PYSCRIPT_COMPLAINS, "integrity")
    table = Table(page, host.url)
    faults = [
        ("/core.js", refuse, "could not be downloaded"),
        (".wasm", break_off, "could not be downloaded"),
        (".wasm", lambda request: request.send_file("a.html", b"Log in"), "could not run what"),
        (".bin", refuse, "could not be downloaded"),
        (".py", lambda request: request.send_file("a.py", b"# Other"), "could not be downloaded"),
        # Last, since the other files may all arrive meanwhile, and are then not asked for again.
        ("asm.js", refuse, "could not be downloaded"),
    ]
    for number, (ending, fault, message) in enumerate(faults):
        host.faults = {ending: fault}
        table.button("Try again").press("Enter") if number else page.goto(host.url)
        expect(failure(page)).to_contain_text(message)
    host.faults = {}
    table.button("Try again").press("Enter")
    table.ready()


def test_a_stalled_download_is_given_up_and_its_progress_was_honest(page, host):
    over = threading.Event()
    host.faults[".wasm"] = lambda _: over.wait(120)
    page.clock.install()
    page.goto(host.url)
    # All but the interpreter, which is most of the bytes, arrives.
    page.wait_for_function("document.querySelector('#loading-progress').value > 0.05")
    assert page.locator("#loading-progress").evaluate("(bar) => bar.value") < 0.2
    for _ in range(20):  # A late file starts the wait again.
        page.clock.run_for(31_000)
        if failure(page).is_visible():
            break
    over.set()
    assert "stalled" in failure(page).inner_text()


def test_a_browser_without_webassembly_is_told_so(page, site_url):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site_url)
    expect(failure(page)).to_contain_text("WebAssembly turned off")


def test_code_that_fails_at_start_is_reported(page, host, guard, another_release):
    guard.allow("'missing'", PYSCRIPT_COMPLAINS)
    host.folder = another_release({"py/worker.py": "sync.ready = lambda: missing"})
    page.goto(host.url)
    expect(failure(page)).to_contain_text("could not start")


def test_lists_are_fetched_when_wanted_and_a_failure_is_only_a_refusal(page, host, guard):
    guard.allow(FAILED_REQUEST)
    table = Table(page, host.url).open("?game=wasp")
    fetched = {name.split("/")[3] for name, _ in host.sent if "/data/deals/" in name}
    assert fetched == {"wasp"}

    ask = """async () => {
        const { ask } = await import("./static/js/runtime/python.js");
        return (await ask("name_for_daily", { name: "Kim", game: "yukon", day: "" })).refusal?.kind;
    }"""
    (worker,) = page.workers
    for fault in (refuse, lambda request: request.send_file("a.html", b"Log in")):
        host.faults[".txt"] = fault
        assert page.evaluate(ask) == "NotFetched"
    host.faults.clear()
    assert page.evaluate(ask) is None
    assert table.deal in (FOLDER / "yukon" / "daily.txt").read_text().split()
    assert page.workers == [worker]


def test_later_visits_start_from_a_snapshot_and_survive_a_damaged_one(page, host, guard):
    host.prefix("insides.js", NOTE_RESTORING)
    table = Table(page, host.url).open()
    page.evaluate(SNAPSHOT_STORED)
    assert not page.workers[-1].evaluate("restored")

    def visit_as_a_stranger():
        page.goto(host.url + "credits.html")
        devtools = page.context.new_cdp_session(page)
        wanted = {"origin": page.evaluate("origin"), "storageTypes": "local_storage,indexeddb"}
        devtools.send("Storage.clearDataForOrigin", wanted)
        table.open().press("New deal")
        table.settled()
        return sorted(page.evaluate("Object.keys(localStorage)"))

    # Boards and players are stored under random names, which a snapshot must not repeat.
    assert visit_as_a_stranger() != visit_as_a_stranger()
    assert page.workers[-1].evaluate("restored")

    page.evaluate("""async () => {
        const { saveSnapshot } = await import("./static/js/runtime/snapshot.js");
        await saveSnapshot(new Blob([new Uint8Array(32 << 20)]));
    }""")
    guard.allow(PYSCRIPT_COMPLAINS)
    table.reload()
    assert not page.evaluate("caches.match('snapshot').then(Boolean)")


def test_it_starts_in_a_browser_that_blocks_all_storage(browser_type, tmp_path, site_url, guard):
    # On import, PyScript opens a database that we never use, and does not catch the refusal.
    guard.allow("IDBOpenDBRequest", "^Uncaught: Event$")
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    # The channel asks for the whole browser: Playwright's headless shell has no such settings.
    options = {**launch_options(), "channel": "chromium"}
    with browser_type.launch_persistent_context(tmp_path, **options) as context:
        guard.watch(context)
        page = context.new_page()
        Table(page, site_url).open("?game=wasp&deal=1").play("deal")
        expect(page.locator("#notice-saving")).to_be_visible()
