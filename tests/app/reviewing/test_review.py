import json

from stinger.engine.position import hidden_cards
from stinger.keep.open_play import write_line
from tests.coach.review.games import KNOTTED


def mistake_in(tab):
    """Go to the knot, and give its number among the key moments."""
    moments = tab.view["review"]["moments"]
    number = [(one["kind"], one["index"]) for one in moments].index(("mistake", 12))
    tab.do("review_moment", number=number)
    return moments[number]


def test_the_review_comes_bit_by_bit_and_scrubs_a_copy_of_the_play(knotted):
    knotted.send("review")
    assert knotted.view["review"]["working"]
    before = knotted.stored
    knotted.ask("think")
    graph = knotted.view["review"]["graph"]
    assert not knotted.view["review"]["working"]
    assert (graph["length"], len(graph["chances"]), graph["lost_from"]) == (13, 14, 13)
    for asked, shown in [(4, 4), (-3, 0), (99, 13), (2, 2)]:
        knotted.do("review_move", cursor=asked)
        assert knotted.table["moves"] == knotted.view["review"]["graph"]["cursor"] == shown
    assert knotted.table["locked"]
    assert knotted.stored == before
    knotted.do("dismiss")
    assert (knotted.view["review"], knotted.table["moves"]) == (None, 13)


def test_a_review_names_no_card_that_is_still_hidden(knotted):
    knotted.do("review")
    hidden = hidden_cards(knotted.position)
    for number in range(len(knotted.view["review"]["moments"])):
        knotted.do("review_moment", number=number)
        shown = json.dumps(knotted.view["review"])
        assert '"card": "' in shown
        assert not [card for card in hidden if f'"{card}"' in shown]


def test_try_it_goes_back_shows_the_plan_and_loses_no_line(knotted):
    knotted.do("review")
    mistake_in(knotted)
    assert knotted.table["moves"] == 12
    arrow = knotted.view["review"]["marks"]
    knotted.do("try_it")
    advice = knotted.view["coach"]["advice"]
    assert (knotted.view["review"], knotted.table["locked"]) == (None, False)
    assert (advice["card"], advice["place"]) == (arrow["card"], arrow["place"])
    unseen = len(hidden_cards(knotted.position))
    while knotted.view["coach"]["advice"]:
        knotted.do("play_hint")
    assert len(hidden_cards(knotted.position)) < unseen
    assert knotted.stored.other_lines == (write_line(KNOTTED),)


def test_a_mistake_that_was_taken_back_is_shown_on_its_own_line(knotted):
    knotted.do("undo")
    knotted.start_playing(3).do("review")
    assert mistake_in(knotted)["taken_back"]
    assert knotted.view["review"]["graph"]["length"] == 13
    knotted.do("review_overview")
    assert knotted.view["review"]["graph"]["length"] == 15


def test_after_restart_the_line_that_was_left_is_reviewed(knotted):
    knotted.do("restart")
    knotted.do("review")
    mistake_in(knotted)
    knotted.do("try_it")
    assert (knotted.stored.cursor, knotted.stored.line) == (12, write_line(KNOTTED))


def test_reviewing_another_play_changes_nothing_unseen_and_is_help_on_that_play(knotted):
    left = knotted.stored.id
    knotted.do("new_deal")
    on_table = knotted.start_playing().stored
    knotted.do("review", play=left)
    for request in ("new_deal", "hint", "undo", "restart", "deal", "show_me"):
        knotted.do(request)
    assert knotted.table["play"] == left
    assert (knotted.stored.line, knotted.stored.state) == (on_table.line, "unfinished")
    assert not knotted.stored.help.taken
    mistake_in(knotted)
    knotted.do("try_it")
    assert (knotted.stored.id, knotted.stored.help.taken) == (left, {"reviews": 1})


def test_an_ended_play_is_looked_over_unasked_and_that_is_no_help(knotted):
    knotted.do("undo")
    assert knotted.stored.mistakes is None
    knotted.win()
    assert knotted.stored.mistakes >= 1
    assert knotted.view["win"]["key_moment"]
    knotted.do("review")
    assert not knotted.stored.help.taken


def test_a_play_that_was_missed_is_counted_when_it_is_reviewed(knotted, device):
    left = knotted.stored.id
    knotted.send("new_deal")
    later = device.open()
    assert device.store().plays.get(later.player, left).mistakes is None
    later.do("review", play=left)
    assert device.store().plays.get(later.player, left).mistakes >= 1


def test_an_unplayed_deal_has_no_review(device):
    tab = device.open()
    for request in ("review", "try_it", "review_overview"):
        tab.do(request)
    assert tab.view["review"] is None
