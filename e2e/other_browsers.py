"""Firefox and WebKit, through Selenium. `make browsers` runs this; `make test` does not."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e.old_tab import WRITE
from e2e.table import VISIT
from tests.app.samples import BROWSER_1

# Selenium has no console to read in these browsers, so the page keeps its own errors.
KEEP_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
console.error = (...parts) => errors.push(parts.join(" "));
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1280, 950)
        yield driver


@pytest.fixture
def watched_release(another_release):
    return lambda name: another_release({"static/js/runtime/release.js": f"{KEEP_ERRORS}// {name}"})


class Player:
    def __init__(self, driver):
        self.driver = driver

    def wait_for(self, expression):
        wait = WebDriverWait(self.driver, 120, poll_frequency=0.05)
        return wait.until(lambda driver: driver.execute_script(f"return {expression}"), expression)

    def open(self, url):
        self.driver.get(url)
        self.wait_until_stored()

    def wait_until_stored(self):
        self.wait_for("document.querySelector('#offline-state')?.textContent")

    def press(self, name):
        buttons = "[...document.querySelectorAll('button')]"
        self.wait_for(
            f"{buttons}.find((b) => b.innerText.trim() === '{name}' && b.offsetWidth)"
        ).click()

    def point(self, selector):
        """Just inside the top edge, which shows however many cards lie on it."""
        self.wait_for("!document.getAnimations().length")
        box = self.driver.find_element(By.CSS_SELECTOR, selector).rect
        return round(box["x"] + box["width"] / 2), round(box["y"] + 4)

    def follow_hint(self):
        played = self.wait_for("document.body.dataset.moves")
        self.press("Hint")
        # The player who comes from format 1 has chosen to be nudged first.
        self.wait_for("document.querySelector('#advice[data-kind=nudge]:not([hidden])')")
        self.press("Hint")
        move = self.wait_for("document.querySelector('[data-hint]')?.dataset.hint")
        actions = ActionChains(self.driver, duration=20)
        mouse = actions.w3c_actions.pointer_action
        if label := {"deal": "Deal reserve", "draw": "Draw"}.get(move):
            mouse.move_to_location(*self.point(f"[aria-label='{label}']")).click()
        else:
            place = f"f{move[1]}" if move[2] == "f" else move[2]
            mouse.move_to_location(*self.point(f"[data-card='{move[:2]}']"))
            mouse.pointer_down().move_by(6, 6)
            mouse.move_to_location(*self.point(f"[data-pile='{place}']")).pointer_up()
        actions.perform()
        self.wait_for(f"document.body.dataset.moves > {played}")

    def win(self):
        for _ in range(300):
            self.follow_hint()
            if self.wait_for("document.body.dataset.state") == "won":
                return
        pytest.fail("The hints did not lead to a win.")

    def store_as_format_1(self, records):
        self.driver.execute_async_script(f"({WRITE})(arguments[0]).then(arguments[1])", records)

    def errors(self):
        return self.wait_for("{errors}")["errors"]


def test_after_a_first_visit_another_game_gives_hints_offline_without_a_reload(
    driver, host, watched_release
):
    player = Player(driver)
    host.folder = watched_release("first")
    player.open(host.url)
    host.stop()
    for game in ("klondike", "freecell"):
        driver.execute_script(f"({VISIT})(arguments[0])", f"{host.url}?game={game}")
        player.wait_for(f"document.body.dataset.game === '{game}'")
        player.press("Hint")
        player.wait_for("document.querySelector('[data-hint]')")
    assert player.errors() == []


def test_it_migrates_wins_reviews_updates_and_plays_offline(driver, host, watched_release):
    player = Player(driver)
    host.folder = watched_release("first")
    driver.get(host.url + "credits.html")
    player.store_as_format_1(BROWSER_1["stored"])
    player.open(host.url)
    assert player.wait_for("[document.body.dataset.deal, document.body.dataset.moves]") == [
        "3",
        "5",
    ]
    player.open(host.url + "?game=scorpion-head&deal=1")
    player.win()
    moves = player.wait_for("document.body.dataset.moves")
    player.press("Review")
    player.wait_for("document.querySelector('#review progress')?.hidden")
    assert f"Won in {moves} moves" in player.wait_for("document.querySelector('#review').innerText")
    assert player.errors() == []

    host.folder = watched_release("second")
    player.open(host.url + "?game=wasp")
    release = "JSON.parse(document.querySelector('#stinger-release')?.text ?? '{}').id"
    first = player.wait_for(release)
    player.press("Update")
    player.wait_for(f"({release} ?? '{first}') !== '{first}'")
    player.wait_until_stored()
    player.wait_for("caches.match('snapshot').then(Boolean)")

    host.stop()
    player.open(host.url + "?game=klondike")
    for _ in range(20):
        player.follow_hint()
    player.press("Menu")
    player.press("How to play")
    player.wait_for("document.querySelector('#help-article').innerText.includes('Klondike')")
    assert player.errors() == []
