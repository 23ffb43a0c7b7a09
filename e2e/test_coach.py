"""The coach's wiring. Its decisions are tested in tests/app/test_coach.py."""

import pytest
from playwright.sync_api import expect

from e2e.table import DEAL_ONE, Table
from stinger import deal, legal_moves
from stinger.coach.knots import find_knot
from stinger.engine.position import hidden_cards
from stinger.solver.effort import finish
from stinger.words.knots import tell_knot
from tests.positions import lost_game

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}


def test_a_lost_game_is_told_and_rewound_and_the_light_follows(page, site_url):
    address, moves, losing = lost_game()
    table = Table(page, site_url).open(f"{address}&moves={','.join(map(str, moves[: losing + 1]))}")
    verdict = page.locator("[data-verdict]")
    expect(table.button("Rewind")).to_have_count(0)
    expect(verdict).to_have_count(0)
    table.press("Hint")
    expect(verdict).to_have_attribute("data-verdict", "unwinnable")
    expect(page.get_by_role("button", name="Rewind")).to_have_count(1)
    table.press("Rewind")
    table.expect_moves(losing - 1)
    table.press("Redo")
    expect(verdict).to_have_attribute("data-verdict", "unwinnable")
    table.press("Undo")
    expect(verdict).to_have_count(0)
    table.change_settings(light=True)
    expect(verdict).to_have_attribute("data-verdict", "winnable")


def test_a_knot_is_stepped_through_on_cards_that_its_message_leaves_in_view(new_context, site_url):
    start = deal("chinese", 259)
    page = new_context(**SMALL_PHONE).new_page()
    table = Table(page, site_url).open("?game=chinese&deal=259")
    face_down, message = page.locator('[data-card="down"]'), page.locator("#advice")
    table.press("Can it be won?", "Why?")
    expect(message).to_have_attribute("data-kind", "hidden_cause")
    expect(face_down).to_have_count(len(hidden_cards(start)))
    table.press("Show them")
    for number, step in enumerate(tell_knot(finish(find_knot(start, stock_seen=False)))):
        if number:
            table.press("Next")
        table.settled()
        expect(page.locator("[data-marks~=knot]")).to_have_count(len(step.cards))
        table.at_rest()
        top = message.bounding_box()["y"]
        for card in step.cards:
            box = table.card(card).bounding_box()
            assert box["y"] + box["height"] <= top
        assert message.evaluate("panel => panel.scrollHeight <= panel.clientHeight")
    table.press("Close")
    expect(face_down).to_have_count(len(hidden_cards(start)))


def test_a_long_search_shows_progress_and_a_move_cancels_it(page, site_url):
    table = Table(page, site_url).open("?game=scorpion-head&deal=823")
    table.press("Hint")
    expect(page.get_by_role("progressbar", name="Search")).to_be_visible()
    table.play(str(legal_moves(deal("scorpion-head", "823"))[0]))
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.locator("[data-hint]")).to_have_count(0)


@pytest.mark.browser_context_args(reduced_motion="no-preference")
def test_show_me_plays_pauses_for_a_dialog_steps_and_hands_over(page, site_url):
    table = Table(page, site_url).open(DEAL_ONE)
    table.press("Coach", "Show me")
    expect(table.body).not_to_have_attribute("data-moves", "0")
    table.press("Menu")
    expect(page.locator("#advice [data-do=show_me]")).to_be_attached()
    page.keyboard.press("Escape")
    page.locator("[data-hint]").wait_for()
    paused_at = table.moves
    table.press("Step")
    table.expect_moves(paused_at + 1)
    table.press("Resume")
    expect(table.body).not_to_have_attribute("data-moves", str(paused_at + 1))
    table.press("Pause", "Take over")
    expect(page.locator("[data-hint]")).to_have_count(0)
