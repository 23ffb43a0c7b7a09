"""Devices and conditions that we do not have, each imitated in Chromium."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from e2e.hosting import Host
from e2e.table import DEAL_ONE, DESKTOP, PHONE, Table
from stinger.builder.sources import ROOT

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT}"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}"
IPAD_18 = f"{MAC} Version/18.3 Safari/605.1.15"

# Counts the modules compiled in the worker that have wasm-gc's instruction ref.test.
COUNT_WASM_GC = """
self.withGc = 0;
{
  const counted = (bytes) => {
    withGc += bytes.some((byte, n) => byte === 0xfb && [0x14, 0x15].includes(bytes[n + 1]));
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(counted(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(counted(bytes)) });
}"""
RELEASE = "JSON.parse(document.querySelector('#stinger-release').text).id"


@pytest.mark.parametrize(("touch_points", "modules"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
def test_wasm_gc_is_kept_from_an_ipad_but_not_from_a_mac(new_context, host, touch_points, modules):
    host.prefix("insides.js", COUNT_WASM_GC)
    page = new_context(user_agent=IPAD_18).new_page()
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    table = Table(page, host.url).open(DEAL_ONE)
    table.play(table.hint())
    assert page.workers[0].evaluate("withGc") == modules


def test_only_a_safari_that_is_known_to_be_mended_is_trusted_on_ios(page, site_url):
    at_risk = {
        f"{IPHONE} Version/18.3 Mobile/15E148 Safari/604.1": True,
        f"{IPHONE} CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1": True,
        f"{IPHONE} Mobile/15E148": True,
        f"{IPHONE} Version/26.0 Mobile/15E148 Safari/604.1": False,
        "Mozilla/5.0 (Linux; Android 10; K) Version/4.0 Chrome/133.0.0.0 Safari/537.36": False,
    }
    page.goto(site_url + "credits.html")
    judge = """async (userAgent) => (await import("./static/js/runtime/devices.js"))
        .mayCrashOnWasmGc({ userAgent, maxTouchPoints: 5 })"""
    assert {agent: page.evaluate(judge, agent) for agent in at_risk} == at_risk


@pytest.mark.parametrize(
    "lack",
    [
        "delete self.DecompressionStream",
        "Object.defineProperty(navigator, 'userAgent', { value: 'Gecko/20100101 Firefox/122.0' })",
        "CSS.supports = (style) => !style.includes('&')",
        "CSS.supports = (style) => !style.includes(':has')",
    ],
)
def test_an_old_browser_is_told_what_it_needs_and_downloads_no_python(page, host, lack):
    page.add_init_script(lack)
    page.goto(host.url, wait_until="networkidle")
    for version in ("Safari 16.5", "Edge 112", "Firefox 128"):
        expect(page.get_by_role("alert")).to_contain_text(version)
    assert not [name for name, _ in host.sent if name.endswith((".wasm", ".bin"))]


def test_the_linter_refuses_what_the_oldest_browsers_lack_unless_they_can_do_without():
    refused = {
        ("a.css", "a { b { top: 0 } }"): True,
        ("a.css", "a { & b { top: 0 } }"): False,
        ("a.css", 'a { content: "!" / "" }'): True,
        ("a.css", 'a { content: "!"; content: "!" / "" }'): False,
        ("a.css", 'a { content: "!"; content: var(--sign) / "" }'): True,
        ("a.css", "a { color: light-dark(red, blue) }"): True,
        ("a.js", "Promise.withResolvers();"): True,
        ("a.js", "document.body.showPopover();"): True,
        ("a.js", "navigator.vibrate?.(9);"): False,
        ("js/view.js", 'import "./page/draw.js";'): True,  # Which imports it.
    }
    script = """const linter = new (require("eslint").ESLint)();
        Promise.all(JSON.parse(process.argv[1]).map(async ([name, text]) =>
            (await linter.lintText(text, { filePath: `static/${name}` }))[0].errorCount > 0,
        )).then((found) => console.log(JSON.stringify(found)))"""
    found = subprocess.check_output(["node", "-e", script, json.dumps([*refused])], cwd=ROOT)
    assert dict(zip(refused, json.loads(found), strict=True)) == refused


@pytest.mark.parametrize(
    ("screen", "script", "offered"),
    [(PHONE, "", 1), (PHONE, "delete Navigator.prototype.vibrate", 0), (DESKTOP, "", 0)],
    ids=["Android", "iPhone", "computer"],
)
def test_vibration_is_offered_only_where_there_is_one(new_context, host, screen, script, offered):
    page = new_context(**screen).new_page()
    page.add_init_script(script)
    host.hold_back(".wasm")
    page.goto(host.url)
    expect(page.locator("#settings .close")).to_be_attached()
    expect(page.get_by_label("Vibration")).to_have_count(offered)


def test_python_starts_the_ordinary_way_if_the_quick_one_fails(page, host, guard):
    guard.allow("Console: MessageEvent")
    host.prefix("insides.js", "Object.freeze(WebAssembly);")
    table = Table(page, host.url).open("?game=yukon")
    table.play(table.hint())


NOTE_RELEASES = f"""addEventListener("DOMContentLoaded", () => {{
    sessionStorage.releases = `${{sessionStorage.releases ?? ""}} ${{{RELEASE}}}`;
}})"""


def test_a_cached_page_of_the_last_release_moves_on_to_the_new_one(
    page, site_folder, another_release, guard
):
    guard.allow("Failed to load resource", "integrity")
    newer = another_release({"py/worker.py": "# next", "static/js/dom.js": "self.next = true;"})
    with Host(site_folder, like_pages=True) as host:
        # The browser gets the page and its scripts, but loses the connection before Python.
        host.faults[".py"] = lambda request: request.send_error(503)
        page.goto(host.url)
        expect(page.locator("#notice-failure")).to_be_visible()
        old = page.evaluate(RELEASE)
        page.goto(host.url + "credits.html")
        page.evaluate("async (url) => (await fetch(url, { cache: 'reload' })).text()", host.url)
        host.folder, host.faults = newer, {}
        page.add_init_script(NOTE_RELEASES)
        Table(page, host.url).open()
        assert page.evaluate("sessionStorage.releases").split() == [old, page.evaluate(RELEASE)]
        assert page.evaluate("self.next")


def test_the_help_and_the_credits_take_the_look_chosen_at_the_table(page, site_url):
    Table(page, site_url).open()
    colours = """() => [document.body, ...document.querySelectorAll("g[data-suit]")]
        .map((part) => getComputedStyle(part)[part.dataset.suit ? "fill" : "backgroundColor"])"""
    for name, value in {"Theme": "High contrast", "Four-colour deck": True}.items():
        Table(page, site_url).setting(name, value)
    Table(page, site_url).settled()
    page.goto(site_url + "credits.html")
    assert page.evaluate(colours) == ["rgb(0, 0, 0)"]
    page.goto(site_url + "help/wasp.html")
    paper, *suits = page.evaluate(colours)
    assert (paper, len(set(suits))) == ("rgb(0, 0, 0)", 4)
