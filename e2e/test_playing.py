"""Playing by mouse, touch and keyboard."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from e2e.table import DEAL_ONE, PHONE, Fingers, Table, cards_of, position_link
from stinger import deal, play_moves
from tests.positions import ONE_MOVE_LEFT, position

pytestmark = pytest.mark.browser_context_args(reduced_motion="no-preference")

START = deal("scorpion-head", 1)
LONG_PILE = "?game=chinese&deal=103324#moves=9S6,KS3,7H2,2H3,3H4,JH5,4H2,ACf,QS7,QH5,3S2,3D6"
# Counts the sounds that are started, and the vibrations.
_LISTENER = """
    window.felt = { sounds: 0, vibrations: 0 };
    navigator.vibrate = () => felt.vibrations++;
    for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
        const { start } = prototype;
        prototype.start = function (time) { felt.sounds++; start.call(this, time); };
    }"""


def expect_cards_in_their_places(table, here):
    table.at_rest()
    assert table.cards() == cards_of(here)
    for pile, cards in cards_of(here).items():
        if pile.isdigit():
            left = table.page.locator(f'[data-pile="{pile}"]').bounding_box()["x"]
            assert table.card(cards[-1]).bounding_box()["x"] == pytest.approx(left)


def test_the_other_keys(page, site_url):
    table, keys = Table(page, site_url).open(DEAL_ONE), page.keyboard
    for key in ("2", "ArrowLeft", "Enter"):
        keys.press(key)
    table.expect_moves(1)
    expect(table.card("9C")).to_be_focused()
    keys.press("r")
    expect(page.locator("#announcer")).to_contain_text("Pile 6: 4 face down, 10 of diamonds")
    keys.press("Control+z")
    table.expect_moves(0)
    keys.press("Control+Shift+z")
    table.expect_moves(1)
    keys.type("/10")
    assert table.marked("found") == ["TC", "TD", "TH"]

    announcer = page.locator("#announcer")
    for put_back in ("Escape", "Space"):
        announcer.evaluate("element => element.replaceChildren()")
        keys.press("Space")
        keys.press(put_back)
        expect(announcer).to_contain_text("Put back: 9 of clubs.")
    keys.type(" b")
    expect(table.card("9C")).to_have_attribute("data-in", "b")

    page.locator("body").dispatch_event("keydown", {"key": "\u0440", "code": "KeyH"})  # Cyrillic.
    expect(page.locator("#advice")).to_be_visible()
    keys.press("Escape")
    expect(page.locator("#advice")).to_be_hidden()
    expect(announcer).to_contain_text("Closed.")
    keys.press("?")
    expect(page.get_by_role("dialog", name="Keyboard")).to_be_visible()


def test_a_held_key_stops_at_either_end_and_a_list_keeps_its_letters(page, site_url):
    def hold(key):
        for _ in range(5):
            keys.down(key)
        keys.up(key)

    table, keys = Table(page, site_url).open("?game=wasp&deal=617&moves=deal"), page.keyboard
    keys.type("nuu")
    page.get_by_label("Difficulty").focus()
    keys.press("s")
    assert (table.deal, table.moves) == ("617", 0)
    page.get_by_label("Difficulty").blur()
    hold("y")
    assert (table.deal, table.moves) == ("617", 1)
    keys.press("y")
    fresh = table.deal
    assert fresh != "617"
    keys.press("s")
    table.expect_moves(1)
    hold("u")
    assert (table.deal, table.moves) == (fresh, 0)


def test_a_screen_readers_click_chooses_the_place(page, site_url):
    table = Table(page, site_url).open(DEAL_ONE)
    table.button("9 of clubs").dispatch_event("click")
    expect(page.locator("#announcer")).to_contain_text("It can go to: Pile 6, Cell A")
    table.button("Cell C: empty.").dispatch_event("click")
    expect(table.card("9C")).to_have_attribute("data-in", "c")


def test_dragging_with_a_mouse(page, site_url):
    table = Table(page, site_url).open(DEAL_ONE)
    page.mouse.move(*table.point_on("8D"))
    assert (table.marked("parent"), table.marked("child")) == ([], ["7D"])

    table.lift("5H", "5")
    assert table.marked("legal") == ["6H"]
    assert table.card("9C").bounding_box()["x"] == table.card("5H").bounding_box()["x"]
    page.mouse.up()
    table.expect_text("The 5♥ goes only on the 6♥, not on the 8♣.")
    expect_cards_in_their_places(table, START)

    table.lift("5H", "4")  # Mostly over the wrong pile, but touching the right one.
    x, y = table.point_over("4")
    page.mouse.move(x - table.card("5H").bounding_box()["width"] / 2, y)
    page.mouse.up()
    table.expect_moves(1)
    assert table.marked("last") == ["5H"]

    table.lift("6S", "a")
    page.set_viewport_size({"width": 1100, "height": 700})
    expect(page.locator(".lifted")).to_have_count(0)
    page.mouse.up()
    expect_cards_in_their_places(table, play_moves(START, "5H3"))


def test_a_double_click_plays_one_move_and_finish_the_rest(page, site_url):
    ending = position("dragon", "KS QS JS TS", foundations="KC KD KH 9S")
    table = Table(page, site_url).open(position_link(ending))
    page.mouse.dblclick(*table.point_on("TS"))
    table.press("Undo")
    expect(table.button("Undo")).to_be_disabled()
    table.press("Finish")
    table.expect_moves(4)
    assert table.won


def test_no_input_is_dropped_while_cards_glide(page, site_url):
    table = Table(page, site_url).open(DEAL_ONE)
    table.setting("Animation speed", "Slow")
    points = [table.point_on(card) for card in ("8C", "6D", "2D")]
    for point in points:
        page.mouse.click(*point)
    table.expect_moves(3)
    assert table.cards() == cards_of(play_moves(START, "8C1", "6D5", "2D4"))


def test_undo_repeats_while_held_and_takes_back_restart_and_new_deal(page, site_url):
    table = Table(page, site_url).open(f"{DEAL_ONE}&moves=9C6,6Sa,8Sb")
    table.press("Restart")
    table.expect_moves(0)
    table.press("Undo")
    table.expect_moves(3)
    table.press("New deal")
    table.expect_moves(0)
    table.press("Undo")
    table.expect_moves(3)
    table.button("Undo").hover()
    page.mouse.down()
    table.expect_moves(0)
    page.mouse.up()
    assert table.cards() == cards_of(START)


def test_freecell_by_tap_drag_and_keys(page, site_url):
    table = Table(page, site_url).open("?game=freecell&deal=25904")
    table.click("AD")
    table.expect_moves(2)  # The 2♦ follows by itself.
    table.drag("QS", "d")
    table.drag("6S", "2")
    table.drag("7D", "8")
    expect(page.locator("#toast")).to_contain_text("goes only on")
    for key in ("8", "Space", "a"):
        page.keyboard.press(key)
    moves = "ADf", "2Df", "QSd", "6S2", "6Da"
    assert table.cards() == cards_of(play_moves(deal("freecell", 25904), *moves))


def test_touch(new_context, site_url):
    page = new_context(**PHONE).new_page()
    table, fingers = Table(page, site_url).open(DEAL_ONE), Fingers(page)

    x, y = table.point_on("9C")  # A shaky tap.
    fingers.carry((x, y + 20), (x + 9, y + 27))
    fingers.send("touchEnd")
    table.expect_moves(1)

    page.touchscreen.tap(*table.point_on("6S"))  # Its only move is to a cell, so it waits for one.
    expect(table.card("6S")).to_have_attribute("data-marks", re.compile("held"))
    page.touchscreen.tap(*table.point_over("b"))
    table.expect_moves(2)

    fingers.carry(table.point_on("5H"), table.point_over("3"))
    fingers.send("touchCancel")
    expect_cards_in_their_places(table, play_moves(START, "9C6", "6Sb"))

    other, end = table.point_on("2D"), table.point_over("3")
    fingers.carry(table.point_on("5H"), end)
    fingers.send("touchStart", end, other)
    fingers.send("touchEnd")
    table.expect_moves(3)
    expect_cards_in_their_places(table, play_moves(START, "9C6", "6Sb", "5H3"))
    assert page.evaluate("scrollY") == 0


def test_a_tight_pile_spreads_by_its_button_or_a_long_press_which_can_still_drag(
    new_context, site_url
):
    page = new_context(**{**PHONE, "viewport": {"width": 720, "height": 390}}).new_page()
    table, fingers = Table(page, site_url).open(LONG_PILE), Fingers(page)
    table.change_settings(large_indexes=True)
    table.at_rest()
    page.touchscreen.tap(*table.middle_of("Spread the pile"))
    boxes = table.boxes('.spread [data-in="6"]:not([data-card=down])')
    assert len(boxes) == 20
    for under, over in pairwise(boxes):
        assert over["top"] - under["top"] >= 25 or over["left"] >= under["right"]
    page.keyboard.press("Escape")

    fingers.send("touchStart", table.point_on("TS"))
    expect(page.locator(".spread")).to_have_count(1)
    fingers.send("touchMove", table.point_over("7"))
    fingers.send("touchEnd")
    expect(table.card("TS")).to_have_attribute("data-in", "7")


def test_a_win_is_heard_and_felt_only_if_asked_and_its_ring_is_in_view(new_context, site_url):
    page = new_context(**PHONE).new_page()
    page.add_init_script(_LISTENER)
    table = Table(page, site_url).open(position_link(ONE_MOVE_LEFT))
    table.change_settings(speed="fast")
    table.play("AS1")
    assert page.evaluate("felt") == {"sounds": 0, "vibrations": 0}
    table.press("Undo")
    expect(page.locator("#ring")).to_have_count(0)
    table.change_settings(sounds=True, vibration=True)
    table.play("AS1")
    assert all(page.evaluate("felt").values())
    ring, [panel] = table.boxes("#ring .card"), table.boxes("#win")
    assert len(ring) == 52
    assert all(box["bottom"] < panel["top"] or box["top"] > panel["bottom"] for box in ring)


def test_a_bad_link_says_why_and_offers_a_game(page, site_url):
    table = Table(page, site_url).open("?game=wasp&deal=<b>1</b>")
    table.expect_text('"<b>1</b>" is not a deal number')
    table.press("Play this game")
    expect(page).to_have_url(f"{site_url}?game=wasp")
    page.goto(f"{page.url}#deal=617&moves=deal")  # Only the fragment changes, so nothing loads.
    expect(table.body).to_have_attribute("data-deal", "617")
    table.expect_moves(1)
