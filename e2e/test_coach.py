"""The coach's main paths. Its decisions are tested in tests/app/test_coach.py."""

import re

from playwright.sync_api import expect

from e2e.table import DEAL_ONE, Table
from stinger import deal, legal_moves
from tests.positions import ONE_MOVE_LEFT, hopeless_deal, lost_game


def test_a_lost_game_is_told_rewound_and_reviewed(page, site_url):
    address, moves, losing = lost_game()
    table = Table(page, site_url).open(f"{address}&moves={','.join(map(str, moves[: losing + 1]))}")
    expect(table.button("Rewind")).to_have_count(0)
    expect(page.locator("[data-verdict]")).to_have_count(0)
    table.hint()
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "unwinnable")
    table.press("Rewind")
    table.expect_text(re.compile(f"Move {losing}, .* lost the game"))
    table.expect_moves(losing - 1)

    table.press("Review")
    table.expect_moves(losing)
    table.expect_text(re.compile(r"yours keeps \d+ of"))
    page.get_by_role("slider").press("Home")
    table.expect_moves(0)
    table.press("Close review")
    table.expect_moves(losing - 1)

    table.setting("still win")
    table.press("Redo")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "unwinnable")


def test_the_knot_is_lit_once_the_player_agrees_to_see_it(page, site_url):
    number, knot = hopeless_deal()
    table = Table(page, site_url).open(f"?game=dragon&deal={number}")
    table.press("Hint", "Why?")
    table.expect_text("face-down cards")
    expect(page.locator('[data-card="down"]')).to_have_count(21)
    table.press("Show them")
    table.expect_text(knot.sentence)
    for card in knot.cards:
        expect(table.card(card)).to_have_attribute("data-marks", re.compile("knot"))
    table.press("Close")
    expect(page.locator('[data-card="down"]')).to_have_count(21)


def test_a_long_search_shows_progress_and_a_move_cancels_it(page, site_url):
    table = Table(page, site_url).open("?game=scorpion-head&deal=823")
    table.press("Hint")
    expect(page.get_by_role("progressbar", name="Search")).to_be_visible()
    table.play(str(legal_moves(deal("scorpion-head", "823"))[0]))
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.locator("[data-hint]")).to_have_count(0)


def test_show_me_plays_pauses_steps_and_hands_over(page, site_url):
    table = Table(page, site_url).open(DEAL_ONE)
    table.press("Menu", "Show me")
    expect(table.body).not_to_have_attribute("data-moves", "0")
    table.press("Pause")
    expect(table.button("Resume")).to_be_visible()
    paused_at = table.moves
    table.press("Step")
    table.expect_moves(paused_at + 1)
    table.press("Take over")
    expect(page.locator("[data-hint]")).to_have_count(0)


def test_a_typed_number_and_a_pasted_position(page, site_url):
    table = Table(page, site_url).open()
    table.press("Menu", "Open a deal")
    page.get_by_label("Deal number").fill("#1,024")
    page.keyboard.press("Enter")
    expect(table.body).to_have_attribute("data-deal", "1024")
    table.press("Menu", "Open a deal")
    page.get_by_label("paste a position").fill(str(ONE_MOVE_LEFT).replace("AS", "AX"))
    table.press("Ask the solver")
    table.expect_text('Line 4: "AX" is not a card')
    page.get_by_label("paste a position").fill(str(ONE_MOVE_LEFT).lower())
    table.press("Ask the solver")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "winnable")
