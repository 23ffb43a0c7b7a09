from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from e2e.table import DEAL_ONE, DESKTOP, PHONE, ByMouse, Table
from stinger import read_move
from stinger.coach.principles.catalogue import taught
from stinger.coach.puzzles import course_of
from stinger.words.principles import principle_name


def test_a_chapter_leads_to_its_puzzle_and_what_was_solved_is_kept(new_context, site_url):
    principle = taught("scorpion-head")[0].id
    table = Table(new_context(**PHONE).new_page(), site_url).open(DEAL_ONE)
    page, panel = table.page, table.page.locator("#review")
    table.press("Menu", "Learn")
    page.locator("#learn").get_by_role("button", name=principle_name(principle)).first.click()
    expect(panel).to_contain_text(principle_name(principle))
    while table.settled().button("Next").is_visible():
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(table.button("Show the answer")).to_be_visible()
    expect(page.locator("[data-pile] :focus")).to_have_count(1)
    expect(page.locator("#clock")).to_be_empty()
    assert Axe().run(page).violations_count == 0
    table.play(*course_of("scorpion-head", principle)[1].line.split())
    expect(panel).to_have_attribute("data-mark", "right")
    table.reload().press("Menu", "Learn")
    table.expect_text("Puzzles solved: 1 of 3")


def test_a_move_that_would_turn_a_card_is_judged_and_not_made(new_context, site_url):
    table = Table(new_context(**DESKTOP).new_page(), site_url).open("?game=spider-1&deal=1")
    before, move = table.cards(), table.hint()
    table.press("Why not my move?")
    ByMouse(table).make(read_move(move), by_tap=False)
    expect(table.button("Try again")).to_be_visible()
    assert table.cards() == before
    table.press("Done")
    expect(table.page.locator("#review")).to_be_hidden()
