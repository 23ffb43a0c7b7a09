"""A first visit, while Python is still on its way."""

from playwright.sync_api import expect

from e2e.table import PHONE, Table, cards_of
from stinger import deal, legal_moves, play_moves
from stinger.deal_lists import graded_deals
from stinger.engine.shortcuts import tap_move


def test_a_real_easy_deal_is_shown_at_once_and_a_click_on_it_is_played(page, host):
    go_on = host.hold_back(".wasm")
    page.goto(f"{host.url}?game=yukon")
    table = Table(page, host.url)
    expect(table.body).to_have_attribute("data-game", "yukon")
    start = deal("yukon", table.deal)
    assert table.deal in graded_deals("yukon", "easy")
    assert table.cards() == cards_of(start)
    card = legal_moves(start)[0].card
    table.click(card)
    expect(table.body).to_have_attribute("data-state", "loading")
    go_on.set()
    table.expect_moves(1)
    assert table.cards() == cards_of(play_moves(start, tap_move(start, card)))


def test_the_welcome_leads_to_a_game_before_python_has_come(page, host):
    go_on = host.hold_back(".wasm")
    page.goto(host.url)
    table = Table(page, host.url)
    table.press("Solitaire")
    expect(table.body).to_have_attribute("data-game", "klondike")
    expect(page.locator("#welcome")).to_be_hidden()
    start = deal("klondike", table.deal)
    table.press("Draw")
    expect(table.body).to_have_attribute("data-state", "loading")
    go_on.set()
    table.expect_moves(1)
    assert table.reload().cards() == cards_of(play_moves(start, "draw"))


def test_a_games_own_address_opens_it_and_is_left_with_it(page, site_url):
    table = Table(page, site_url).open("yukon.html")
    expect(table.body).to_have_attribute("data-game", "yukon")
    assert table.open("yukon.html?deal=7").deal == "7"
    assert page.url == f"{site_url}yukon.html?game=yukon&deal=7"
    table.press("Menu", "Choose a game", "2 suits")
    expect(page).to_have_url(f"{site_url}?game=spider-2")


def test_the_first_lesson_is_played_before_python_has_come(new_context, host):
    go_on, page = host.hold_back(".wasm"), new_context(**PHONE).new_page()
    page.goto(host.url)
    table, lesson = Table(page, host.url), page.locator("#lesson")
    table.button("Learn this game in a minute").tap()
    table.click("9S")
    table.expect_text("make the move that is marked")
    for exercise in range(4):
        if exercise:
            lesson.get_by_role("button", name="Next").tap()
        expect(lesson).to_have_attribute("data-stage", "task")
        while move := lesson.get_attribute("data-move"):
            table.play(move)
    expect(table.body).to_have_attribute("data-state", "loading")
    cards = table.cards()

    go_on.set()
    assert table.ready().cards() == cards
    lesson.get_by_role("button", name="Next").tap()
    table.click("8S")
    lesson.get_by_role("button", name="Play").tap()
    expect(lesson).to_be_hidden()
    assert table.cards() == cards_of(deal("scorpion-head", table.deal))
