"""Playing by mouse, touch and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from e2e.table import DEAL_ONE, PHONE, Fingers, Table, cards_of, position_link
from stinger import deal, play_moves, read_move
from stinger.engine.rules import GAMES
from stinger.engine.shortcuts import tap_move
from tests.positions import position

START = deal("scorpion-head", 1)


def marked(page, mark):
    lit = page.locator(f'[data-card][data-marks~="{mark}"]')
    return sorted(lit.evaluate_all("cards => cards.map((card) => card.dataset.card)"))


def expect_cards_in_their_places(table, here):
    table.at_rest()
    assert table.cards() == cards_of(here)
    for pile, cards in cards_of(here).items():
        if pile.isdigit():
            left = table.page.locator(f'[data-pile="{pile}"]').bounding_box()["x"]
            assert table.card(cards[-1]).bounding_box()["x"] == pytest.approx(left)


@pytest.mark.parametrize("game", GAMES)
def test_following_hint_wins_with_clicks_and_drags(new_context, site_url, game):
    table = Table(new_context(reduced_motion="reduce").new_page(), site_url).open()
    table.page.get_by_label("Game", exact=True).select_option(game)
    expect(table.body).to_have_attribute("data-game", game)
    here = deal(game, table.deal)
    while not here.won:
        move, played = read_move(table.hint()), table.moves
        if move.card and tap_move(here, move.card) == move and played % 2:
            table.click(move.card)
            table.expect_moves(played + 1)
        else:
            table.play(str(move))
        here = play_moves(here, move)
        assert table.cards() == cards_of(here)
        expect(table.page.locator("[data-hint]")).to_have_count(0)
    assert table.won
    table.press("Next deal")
    table.expect_moves(0)


def test_a_whole_game_by_keyboard_alone(page, site_url):
    table, here, keys = Table(page, site_url).open(DEAL_ONE), START, page.keyboard
    while not here.won:
        keys.press("h")
        move, played = page.locator("[data-hint]").get_attribute("data-hint"), table.moves
        place, cards = next(item for item in cards_of(here).items() if move[:2] in item[1])
        keys.press(place)
        for _ in cards[cards.index(move[:2]) + 1 :]:
            keys.press("ArrowUp")
        expect(table.card(move[:2])).to_be_focused()
        keys.press("Space")
        keys.press(move[2])
        table.expect_moves(played + 1)
        here = play_moves(here, move)
    expect(page.locator("#announcer")).to_contain_text("The game is won")
    keys.press("Tab")
    keys.press("Enter")
    table.expect_moves(0)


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
    assert marked(page, "found") == ["TC", "TD", "TH"]
    keys.press("?")
    expect(page.get_by_role("dialog", name="Keyboard")).to_be_visible()


def test_a_screen_readers_click_chooses_the_place(page, site_url):
    table = Table(page, site_url).open(DEAL_ONE)
    table.button("9 of clubs").dispatch_event("click")
    expect(page.locator("#announcer")).to_contain_text("It can go to: Pile 6, Cell A")
    table.button("Cell C: empty.").dispatch_event("click")
    expect(table.card("9C")).to_have_attribute("data-in", "c")


def test_dragging_with_a_mouse(page, site_url):
    table = Table(page, site_url).open(DEAL_ONE)
    page.mouse.move(*table.point_on("8D"))
    assert (marked(page, "parent"), marked(page, "child")) == ([], ["7D"])

    table.lift("5H", "5")
    assert marked(page, "legal") == ["6H"]
    assert table.card("9C").bounding_box()["x"] == table.card("5H").bounding_box()["x"]
    page.mouse.up()
    table.expect_text("The 5♥ goes only on the 6♥, not on the 8♣.")
    expect_cards_in_their_places(table, START)

    table.lift("5H", "4")  # Mostly over the wrong pile, but touching the right one.
    x, y = table.point_over("4")
    page.mouse.move(x - table.card("5H").bounding_box()["width"] / 2, y)
    page.mouse.up()
    table.expect_moves(1)
    assert marked(page, "last") == ["5H"]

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
    page.mouse.down()
    table.expect_moves(0)
    page.mouse.up()
    assert table.cards() == cards_of(START)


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


def test_a_bad_link_says_why_and_offers_a_game(page, site_url):
    table = Table(page, site_url).open("?game=wasp&deal=<b>1</b>")
    table.expect_text('"<b>1</b>" is not a deal number')
    table.press("Play this game")
    expect(page).to_have_url(f"{site_url}?game=wasp")
    page.goto(f"{page.url}#deal=617&moves=deal")  # Only the fragment changes, so nothing loads.
    expect(table.body).to_have_attribute("data-deal", "617")
    table.expect_moves(1)
