"""The site on other servers, from disk, unbuilt, and installed from a wheel."""

import functools
import re
import subprocess
import sys
import sysconfig
import threading
import venv
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from e2e.chromium import launch_options
from e2e.hosting import Host
from e2e.table import Table
from stinger.builder.sources import ROOT

pytestmark = pytest.mark.browser_context_args(service_workers="allow")


class OldFashioned(SimpleHTTPRequestHandler):
    """Has never heard of WebAssembly, and redirects index.html to its folder."""

    extensions_map = {".wasm": "text/plain", ".js": "text/javascript"}  # noqa: RUF012

    def do_GET(self):
        if self.path != "/index.html":
            return super().do_GET()
        self.send_response(301)
        self.send_header("Location", "/")
        return self.end_headers()


def test_it_plays_and_goes_offline_at_the_root_of_a_plain_server(page, site_folder):
    handler = functools.partial(OldFashioned, directory=site_folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        table = Table(page, f"http://127.0.0.1:{server.server_port}/").open()
        expect(page.locator("#offline-state")).to_have_text("Ready to play offline.")
        server.shutdown()
    table.open("?game=wasp&deal=1").play("deal")


def test_the_built_page_opened_from_disk_says_what_to_do(page, site_folder, guard):
    guard.allow("CORS policy", "ERR_FAILED")
    page.goto((site_folder / "index.html").as_uri())
    expect(page.get_by_text("stinger serve")).to_be_visible()


def test_the_unbuilt_checkout_says_what_to_do(page, guard):
    guard.allow("favicon", "woff2", r"CORS policy.*", r"ERR_FAILED \(file:")
    with Host(ROOT) as host:
        for url in (host.url, (ROOT / "index.html").as_uri()):
            page.goto(url)
            expect(page.get_by_text("make play")).to_be_in_viewport()


def test_the_policy_stops_a_request_to_another_origin(page, site_url, host, guard):
    guard.allow("Content Security Policy")
    page.goto(site_url + "credits.html")
    fetched = "(url) => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)"
    assert page.evaluate(fetched, site_url)
    assert not page.evaluate(fetched, host.url)
    assert host.sent == []


def test_the_guard_notices_errors_and_other_origins(new_context, site_url, host, guard):
    page = new_context(bypass_csp=True).new_page()
    page.goto(site_url + "credits.html")
    page.evaluate("console.error('logged'); reportError(new Error('thrown'))")
    page.evaluate("(url) => fetch(url, { mode: 'no-cors' })", host.url)
    kinds = [problem.partition(":")[0] for problem in guard.unexpected()]
    assert sorted(kinds) == ["Another origin", "Console", "Uncaught"]
    guard.allow("logged", "thrown", host.url)


def test_the_browser_would_install_it_as_an_app(browser_type, tmp_path, site_url):
    # Only a whole browser with a profile of its own installs anything.
    options = {**launch_options(), "channel": "chromium"}
    with browser_type.launch_persistent_context(tmp_path, **options) as context:
        page = context.new_page()
        page.goto(site_url + "credits.html")
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == site_url


def test_the_wheel_gives_a_playable_game_without_node_or_the_checkout(page, tmp_path, site_folder):
    def run(*command, **options):
        subprocess.run(command, check=True, cwd=tmp_path, **options)

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env", symlinks=True)
    bin_folder = tmp_path / "env" / "bin"
    pip = [sys.executable, "-m", "pip", "--python", bin_folder / "python"]
    run(*pip, "install", "--no-index", "--no-deps", wheel)
    # Click and the rest are borrowed, to need no network. Our own editable install is not.
    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    bare = {"PATH": str(bin_folder)}

    run("stinger", "site", "site", env=bare)
    assert names_in(tmp_path / "site") == names_in(site_folder)
    command = ["stinger", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=bare, stdout=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            table = Table(page, url).open()
            table.play(table.hint())
        finally:
            server.terminate()


def names_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}
