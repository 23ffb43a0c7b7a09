"""Choosing a language, and finding text that bypasses the catalogue."""

import re
import threading

import pytest
from playwright.sync_api import expect

from e2e.hosting import Host, build
from e2e.table import DEAL_ONE, Table
from stinger.builder.languages import ENGLISH, Language
from tests.pseudo_language import disguised, pseudo_language

# Keeps every text and label that the page has, or has even for a moment from now on.
COLLECT = """() => {
    self.texts = new Set();
    const collect = (node) => {
        const element = node instanceof Text ? node.parentElement : node;
        if (element?.closest?.("[translate=no], script, noscript, py-config, mpy-config")) return;
        if (node instanceof Text) texts.add(node.data);
        for (const { name, value } of node.attributes ?? []) {
            if (/^(alt|title|placeholder|aria-(label|\\w*description|valuetext))$/.test(name)) {
                texts.add(value);
            }
        }
        node.childNodes.forEach(collect);
    };
    collect(document);
    new MutationObserver((changes) => changes.forEach(({ target }) => collect(target))).observe(
        document, { subtree: true, childList: true, characterData: true, attributes: true });
}"""
# After the answer has gone, which the reload would otherwise cut off.
CHOOSE = """async (tag) => {
    setTimeout((await import("./static/js/runtime/language.js")).chooseLanguage, 0, tag);
}"""
OPENED = "(controls) => controls.map((control) => control.dataset.opens)"
FOR_INTL = "async () => (await import('./static/js/runtime/language.js')).language()"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    languages = [ENGLISH, pseudo_language(), Language("pt-BR", pseudo_language().catalogue)]
    return build(tmp_path_factory.mktemp("languages"), languages)


@pytest.fixture
def host(folder):
    with Host(folder) as host:
        yield host


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("#undo")).to_contain_text("Undo" if tag == "en" else disguised("Undo"))


def test_the_language_follows_the_browser_until_a_link_or_the_player_chooses(new_context, host):
    page = new_context(locale="el-CY").new_page()
    page.add_init_script("delete self.WebAssembly")  # None of this may wait for Python.
    page.goto(host.url)
    expect_language(page, "el")
    assert page.evaluate(FOR_INTL) == "el-CY"
    expect(page.locator("#notice-failure")).to_contain_text(disguised("WebAssembly"))
    assert not [name for name, _ in host.sent if "pt-BR" in name]

    for address, tag in [
        ("?game=wasp&lang=PT_pt", "pt-BR"),
        ("?lang=xx", "pt-BR"),
        ("?game=wasp#lang=en", "en"),
        ("?game=wasp#lang=pt", "pt-BR"),  # The same page, so the browser loads nothing.
    ]:
        page.goto(host.url + address)
        expect_language(page, tag)
    for chosen, tag in {"en": "en", "": "el"}.items():
        page.wait_for_load_state()
        with page.expect_event("load"):
            page.evaluate(CHOOSE, chosen)
        expect_language(page, tag)
        page.goto(host.url)
        expect_language(page, tag)


def test_a_game_is_won_in_japanese(new_context, site_url):
    table = Table(new_context(locale="ja-JP").new_page(), site_url)
    table.open(DEAL_ONE)
    expect(table.button("戻す")).to_be_visible()
    table.win()
    story = table.page.locator("#win-story")
    expect(story).to_contain_text("クリア")
    assert not re.search("[a-z]{3}", story.inner_text())


def test_no_english_is_painted_while_the_page_is_still_arriving(page, host):
    first, mark, rest = (host.folder / "index.html").read_bytes().partition(b"</main>")
    looked = threading.Event()

    def slowly(request):
        request.send_response(200)
        request.send_header("Content-Type", "text/html")
        request.end_headers()
        request.wfile.write(first + mark)
        looked.wait(60)
        request.wfile.write(rest)

    host.faults["index.html"] = slowly
    page.goto(host.url + "?lang=el", wait_until="commit")
    expect(page.locator("#undo")).to_be_attached()
    expect(page.locator("#undo")).to_be_hidden()
    looked.set()
    expect(page.locator("#undo")).to_be_visible()
    expect_language(page, "el")


def test_an_arrow_on_the_closed_list_of_languages_loads_nothing_until_enter(page, host):
    table = Table(page, host.url).open()
    table.press("Menu", "Settings")
    choice = page.locator("#language")
    for _ in range(2):
        choice.press("ArrowDown")
    expect(table.settled().page.locator("#settings")).to_be_visible()
    expect(choice).to_have_value("el")
    choice.press("Enter")
    expect_language(page, "el")


@pytest.mark.browser_context_args(service_workers="allow")
def test_no_text_bypasses_the_catalogue_and_the_language_is_kept_offline(page, host):
    def use(selector):
        page.locator(selector).first.evaluate("(control) => control.click()")
        table.settled()

    def look_at_every_dialog():
        for name in set(page.eval_on_selector_all("[data-opens]", OPENED)):
            use(f'[data-opens="{name}"]')
            expect(page.locator("dialog[aria-busy]")).to_have_count(0)
            page.keyboard.press("Escape")

    table = Table(page, host.url).open("?lang=el")
    expect(page.locator("#offline-state")).not_to_be_empty()
    host.stop()
    page.goto(host.url)
    page.evaluate(COLLECT)
    table.ready()
    look_at_every_dialog()
    for link in ("?game=klondike-3&deal=1&moves=draw", "?deal=-", DEAL_ONE):
        table.visit(link)
    for key in ("ArrowRight", "Space", "Escape", "r", "Enter", "u", "u"):
        page.locator("#table [tabindex]").first.press(key)
    for request in ("judge", "restart"):
        use(f'[data-do="{request}"]')
    table.win()
    use('[data-do="review"]')
    expect(page.locator("#review svg").first).to_be_visible()
    look_at_every_dialog()

    texts = page.evaluate("[...texts]")
    assert disguised("Undo") in {text.strip() for text in texts}
    assert sorted(text for text in texts if re.search("[A-Za-z]{2}", text)) == []
