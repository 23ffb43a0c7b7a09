"""The page, handled as a player handles it: by real clicks, drags, touches and keys."""

from functools import cache
from urllib.parse import quote

from playwright.sync_api import expect

from stinger import deal, play_moves, read_move
from stinger.engine.moves import card_moved
from stinger.engine.position import has_seen_stock, hidden_cards, places
from stinger.engine.shortcuts import finishing_line, tap_move

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

_CARDS_ON_SCREEN = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map(
    (place) => [place.dataset.pile, [...document.querySelectorAll(
        `[data-in="${place.dataset.pile}"]`)].map((card) => card.dataset.card)]))"""
# While Python is still loading there is nothing to wait for: the page shows what it remembered.
_SETTLED = """async () => {
    if ((document.body?.dataset.state ?? "loading") === "loading") return true;
    await (await import(new URL("static/js/runtime/python.js", location))).settled();
    return true;
}"""
_CHANGE_SETTING = """async (setting) => {
    const { ask } = await import(new URL("static/js/runtime/python.js", location));
    if ((await ask("change_setting", setting)).refusal) throw new Error(setting.name);
}"""
VISIT = """(address) => {
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
}"""
_AT_REST = """async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    while (document.getAnimations().length) await new Promise(requestAnimationFrame);
}"""
_UNTIL = """async () => {
    for (let tries = 0; !(await (%s)); tries++) {
        if (tries > 1200) throw new Error("It never came true.");
        await new Promise((later) => setTimeout(later, 50));
    }
}"""
_BOXES = "elements => elements.map((element) => element.getBoundingClientRect().toJSON())"
_BUTTONS = {"deal": "Deal reserve", "draw": "Draw"}
MOST_MOVES = 300
DEAL_ONE = "?game=scorpion-head&deal=1"


def position_link(position):
    return f"#position={quote(str(position))}"


def _card_of(move):
    """As `Table.card` takes it."""
    return move.partition("-")[0] if "-" in move else move[:2]


def _place_of(move):
    return f"f{move[1]}" if move[2] == "f" else move[2:].rpartition("-")[2]


class Table:
    """Whatever reads the page first waits for the answers to all that has been asked."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.body = page.locator("body")

    def open(self, query=""):
        if self.page.url.startswith(self.url):
            self.settled()
        self.page.goto(self.url + query)
        return self.ready()

    def visit(self, link):
        """Go to another address of the page, as Forward does, without starting Python again."""
        self.page.evaluate(VISIT, self.url + link)
        return self.settled()

    def reload(self):
        self.settled().page.reload()
        return self.ready()

    def ready(self):
        expect(self.body).not_to_have_attribute("data-state", "loading")
        return self

    def settled(self):
        self.page.wait_for_function(_SETTLED)
        return self

    def wait_until(self, expression):
        """It may give a promise, which Playwright's own wait would take for true."""
        self.page.evaluate(_UNTIL % expression)

    def at_rest(self):
        self.settled()
        self.page.evaluate(_AT_REST)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.page.mouse.move(0, 0)  # Or a quick press on a card there would be a double click.

    def setting(self, label, value=True):
        self.press("Menu", "Settings")
        control = self.page.locator("#settings").get_by_label(label)
        control.select_option(label=value) if isinstance(value, str) else control.set_checked(value)
        self.page.keyboard.press("Escape")

    def change_settings(self, **settings):
        """Without their dialog, for a test that is not about it."""
        for name, value in settings.items():
            self.page.evaluate(_CHANGE_SETTING, {"name": name, "value": value})

    def card(self, name):
        """Such as 7H, or 7H4 for the uppermost of its twins in pile 4."""
        card, pile = str(name)[:2], str(name)[2:]
        if pile.isdigit():
            return self.page.locator(f'[data-card="{card}"][data-in="{pile}"]').last
        return self.page.locator(f'[data-card="{name}"]')

    @property
    def moves(self):
        return int(self.settled().body.get_attribute("data-moves"))

    @property
    def deal(self):
        return self.settled().body.get_attribute("data-deal")

    @property
    def won(self):
        return self.settled().body.get_attribute("data-state") == "won"

    def expect_moves(self, count):
        expect(self.settled().body).to_have_attribute("data-moves", str(count))

    def cards(self):
        """Each place's cards, bottom first."""
        return self.settled().page.evaluate(_CARDS_ON_SCREEN)

    def point_on(self, card):
        """A point in the strip of a card that shows however many lie on it."""
        self.at_rest()
        box = self.card(card).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 3

    def boxes(self, selector):
        self.at_rest()
        return self.page.locator(selector).evaluate_all(_BOXES)

    def point_over(self, place):
        box = self.page.locator(f'[data-pile="{place}"]').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + max(3, box["height"] - box["width"])

    def click(self, card):
        self.page.mouse.click(*self.point_on(card))

    def middle_of(self, button):
        box = self.button(button).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def lift(self, card, place):
        self.page.mouse.move(*self.point_on(card))
        self.page.mouse.down()
        self.page.mouse.move(*self.point_over(place), steps=2)

    def drag(self, card, place):
        self.lift(card, place)
        self.page.mouse.up()

    def button_for(self, move):
        spider = move == "deal" and self.body.get_attribute("data-game").startswith("spider")
        return "Deal a row" if spider else _BUTTONS[move]

    def play(self, *moves):
        for move in moves:
            played = self.moves
            if move in _BUTTONS:
                self.press(self.button_for(move))
            else:
                self.drag(_card_of(move), _place_of(move))
            self.expect_moves(played + 1)

    def follow_hints(self, hand):
        """Win the deal on the table with this hand, by each hint's move until Finish is offered."""
        history = [here := deal(self.body.get_attribute("data-game"), self.deal)]
        for played in range(MOST_MOVES):
            hand.ask_for_hint()
            move = read_move(self.hinted())
            card = card_moved(here, move)
            hand.make(move, by_tap=played % 2 and card and tap_move(here, card) == move)
            history.append(here := play_moves(here, move))
            assert self.cards() == cards_of(here)
            if here.won or finishing_line(here, stock_seen=has_seen_stock(history)):
                break
        if not here.won:
            hand.finish()
        expect(self.body).to_have_attribute("data-state", "won")

    def hint(self):
        self.press("Hint")
        return self.hinted()

    def hinted(self):
        return self.settled().page.locator("[data-hint]").get_attribute("data-hint")

    def win(self):
        """The quickest honest win: H and P, until it is over."""
        while not self.won:
            played = self.moves
            self.page.keyboard.press("h")
            self.hinted()
            self.page.keyboard.press("p")
            self.expect_moves(played + 1)

    def figure(self, name):
        """One of the statistics, whose dialog must be open."""
        return self.page.locator(f'#figures dt:text-is("{name}") + dd')

    def marked(self, mark):
        lit = self.settled().page.locator(f'[data-card][data-marks~="{mark}"]')
        return sorted(lit.evaluate_all("cards => cards.map((card) => card.dataset.card)"))

    def expect_text(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()


def cards_of(position):
    """What `Table.cards` gives when the page shows this position."""
    hidden = hidden_cards(position)
    return {
        place: ["down" if card in hidden else str(card) for card in cards]
        for place, cards in places(position)
    }


class Fingers:
    """Real touches, which Playwright's own API gives only as taps."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def carry(self, start, end):
        self.send("touchStart", start)
        self.send("touchMove", ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.send("touchMove", end)


class ByMouse:
    """A hand for `Table.follow_hints`."""

    def __init__(self, table):
        self.table = table
        self.middle_of = cache(table.middle_of)  # Finding a button by its name is slow.

    def tap(self, point):
        self.table.page.mouse.click(*point)

    def drag(self, card, place):
        self.table.drag(card, place)

    def ask_for_hint(self):
        self.tap(self.middle_of("Hint"))

    def finish(self):
        self.table.at_rest()
        self.tap(self.middle_of("Finish"))

    def make(self, move, by_tap):
        if not move.card:
            self.tap(self.middle_of(self.table.button_for(str(move))))
        elif by_tap:
            self.tap(self.table.point_on(_card_of(str(move))))
        else:
            self.drag(_card_of(str(move)), _place_of(str(move)))


class ByTouch(ByMouse):
    def __init__(self, table):
        super().__init__(table)
        self.fingers = Fingers(table.page)

    def tap(self, point):
        self.table.page.touchscreen.tap(*point)

    def drag(self, card, place):
        self.fingers.carry(self.table.point_on(card), self.table.point_over(place))
        self.fingers.send("touchEnd")


class ByKeys:
    def __init__(self, table):
        self.table, self.keys = table, table.page.keyboard

    def ask_for_hint(self):
        self.keys.press("h")

    def finish(self):
        self.table.button("Finish").press("Enter")

    def make(self, move, by_tap):
        if not move.card:
            self.keys.press("s")
            return
        card = str(move.card)
        holding = {place: cards for place, cards in self.table.cards().items() if card in cards}
        place = move.source or next(iter(holding))
        if place.startswith("f"):  # No key goes to a foundation, but the arrows do.
            self.keys.press("w")
            for _ in range("CDHS".index(card[1]) + 1):
                self.keys.press("ArrowRight")
        else:
            self.keys.press(place[-1] if place.isdigit() else place[0])
        for _ in range(holding[place][::-1].index(card)):
            self.keys.press("ArrowUp")
        expect(self.table.card(card + move.source)).to_be_focused()
        for key in ["Enter"] if by_tap else ["Space", move.to[-1]]:
            self.keys.press(key)
