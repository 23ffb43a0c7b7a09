"""Before Python is up, and after it has gone down."""

import pytest
from playwright.sync_api import expect

from e2e.table import DEAL_ONE, Table, cards_of
from stinger import deal, play_moves

START = deal("scorpion-head", 1)
FAULTS = {
    "dies": "self.close()",
    "hangs": "setTimeout(() => { for (;;); })",
    "throws": "setTimeout(() => { throw new Error('A test broke the worker') })",
}


def test_a_returning_player_sees_their_table_and_can_play_before_python_is_up(page, host):
    table = Table(page, host.url).open(DEAL_ONE)
    table.play("8C1")
    go_on = host.hold_back(".wasm")
    table.page.reload()
    table.expect_moves(1)
    assert table.cards() == cards_of(play_moves(START, "8C1"))
    table.click("6D")
    table.drag("6S", "b")
    expect(table.body).to_have_attribute("data-state", "loading")
    go_on.set()
    table.expect_moves(3)
    assert table.cards() == cards_of(play_moves(START, "8C1", "6D5", "6Sb"))


@pytest.mark.parametrize("fault", FAULTS)
def test_a_broken_worker_is_replaced_and_no_move_is_lost(page, site_url, guard, fault):
    guard.allow("A test broke the worker", "reading 'call'")  # The second is PyScript's echo.
    table = Table(page, site_url).open(DEAL_ONE)
    table.play("8C1")
    with page.expect_worker():
        page.workers[0].evaluate(FAULTS[fault])
        table.click("6D")
        table.expect_text("The game stopped")
    table.expect_moves(2)
    table.play(table.hint())


def test_a_request_that_python_cannot_answer_is_given_up(page, site_url, guard):
    guard.allow("nonsense")
    table = Table(page, site_url).open(DEAL_ONE)
    table.play("8C1")
    table.button("Redo").evaluate("button => { button.dataset.do = 'nonsense'; button.click() }")
    table.click("6D")
    table.expect_moves(2)
