from urllib.parse import quote

import pytest

from stinger import Verdict, deal, legal_moves, solve
from stinger.app.coaching import asking
from stinger.deal_lists import graded_deals
from stinger.engine.position import hidden_cards
from tests.positions import GOING_ROUND, ONE_MOVE_LEFT, lost_game

LISTED = f"?game=wasp&deal={graded_deals('wasp', 'easy')[0]}"
NEVER_WINNABLE = "?game=scorpion&deal=1"
LONG_SEARCH = "?game=scorpion-head&deal=823"


def link_to(position):
    return f"#position={quote(str(position))}"


def advice(tab):
    return tab.view["coach"]["advice"]


def offers(tab):
    return [offer["request"] for offer in advice(tab)["offers"] if offer["possible"]]


def verdict(tab):
    light = tab.view["coach"]["light"]
    return light and light["verdict"]


def cards_on_show(tab):
    places = tab.table["places"]
    cards = (card for place in places for card in place["cards"])
    return {card["id"]: card.get("card") or card.get("peek") for card in cards}


@pytest.fixture
def lost(device):
    """A tab at two moves past the one that lost the game, and that move's number."""
    address, moves, losing = lost_game()
    return device.open(address).play(*moves[: losing + 2]), losing


def test_hints_win_a_game_and_each_is_counted_once(device):
    tab = device.open(LISTED)
    assert advice(tab) is None
    while not tab.position.won:
        tab.do("hint")
        tab.do("hint")
        assert advice(tab)["hint"] in map(str, legal_moves(tab.position))
        assert verdict(tab) is None
        tab.do("play_hint")
        assert advice(tab) is None
    assert tab.stored.win.help.taken == {"hints": tab.table["moves"]}


def test_a_nudge_holds_the_move_back_until_it_is_asked_for(device):
    tab = device.open(LISTED).set(nudge_first=True)
    tab.do("hint")
    nudge = advice(tab)
    assert (nudge["hint"], nudge["card"], offers(tab)) == (None, None, ["hint"])
    tab.do("hint")
    (place,) = (place for place in tab.table["places"] if place["id"] == nudge["pile"])
    assert advice(tab)["card"] in (None, *(card["id"] for card in place["cards"]))
    assert tab.stored.help.taken == {"hints": 1}


def test_hints_that_do_not_peek_give_no_verdict_away(device):
    tab = device.open(NEVER_WINNABLE).set(fair_hints=True)
    tab.do("hint")
    assert (advice(tab)["kind"], verdict(tab)) == ("hint", None)
    assert "rewind" not in tab.can


def test_a_lost_position_gets_its_verdict_and_the_fair_plan(device):
    tab = device.open(NEVER_WINNABLE)
    tab.do("hint")
    assert advice(tab)["kind"] == verdict(tab) == "unwinnable"
    assert advice(tab)["hint"]


def test_asking_once_is_not_the_light(device):
    tab = device.open(LISTED)
    tab.do("judge")
    assert (verdict(tab), offers(tab)) == ("winnable", ["show_me"])
    assert verdict(tab.start_playing()) is None
    assert tab.stored.help.taken == {"verdicts": 1}


def test_the_light_follows_every_move_and_is_recorded(lost):
    tab, losing = lost
    assert verdict(tab.set(light=True)) == "unwinnable"
    while tab.table["moves"]:
        tab.do("undo")
        assert verdict(tab) == ("winnable" if tab.table["moves"] < losing else "unwinnable")
    assert tab.reload().stored.help.taken == {"light": 1}


def test_a_position_pasted_again_gets_its_own_verdict(device):
    address, moves, losing = lost_game()
    tab = device.open(address)
    text = str(tab.position)
    tab.do("open_position", text=text)
    tab.play(*moves[:losing]).do("judge")
    assert verdict(tab) == "unwinnable"
    tab.do("open_position", text=text)
    assert verdict(tab) == "winnable"


def test_a_deal_that_is_not_proved_says_so_only_with_winnable_on(device):
    tab = device.open(NEVER_WINNABLE)
    assert (advice(tab)["kind"], verdict(tab), offers(tab)) == ("unproved", None, ["judge"])
    tab.do("open_deal", number=graded_deals("scorpion", "hard")[0])
    assert advice(tab) is None
    tab.do("open_deal", number="3")
    assert advice(tab)["kind"] == "unproved"
    tab.set(winnable=False).do("open_deal", number="1")
    assert advice(tab) is None


def test_a_long_search_shows_progress_and_ends_at_a_move_or_cancel(device):
    tab = device.open(LONG_SEARCH)
    for stop in (lambda: tab.do("dismiss"), lambda: tab.play(legal_moves(tab.position)[0])):
        tab.send("judge")
        while not (advice(tab) and advice(tab)["progress"]):
            assert tab.send("think")["busy"]
        stop()
        assert (tab.app.tab.mode.job, advice(tab)) == (None, None)
    assert not tab.stored.help.taken


def test_an_undecided_position_can_be_searched_deeper_once(device, monkeypatch):
    monkeypatch.setattr(asking, "DEEP_BUDGET", 40)
    tab = device.open(LONG_SEARCH)
    asking.ask(tab.app.tab, asking._judge, 20)
    tab.do("think")
    assert (advice(tab)["kind"], offers(tab)) == ("unknown", ["search_deeper"])
    tab.do("search_deeper")
    assert (advice(tab)["kind"], offers(tab)) == ("unknown", [])


def test_show_me_plays_until_it_is_paused_or_a_dialog_opens(device):
    tab = device.open(LISTED)
    tab.do("show_me")
    tab.do("show_step", by_itself=True)
    assert advice(tab)["autoplay"]
    tab.active = False
    tab.do("tick")
    tab.active = True
    tab.do("show_step", by_itself=True)
    assert (tab.table["moves"], advice(tab)["autoplay"]) == (1, False)
    tab.do("show_me")
    tab.do("show_pause")
    tab.do("show_step")
    assert (tab.table["moves"], advice(tab)["autoplay"]) == (2, False)
    tab.do("dismiss")
    tab.do("show_step")
    assert tab.stored.help.taken == {"shows": 1, "shown_moves": 2}


def test_a_winning_move_that_show_me_makes_is_part_of_the_win(device):
    tab = device.open(link_to(ONE_MOVE_LEFT))
    tab.do("show_me")
    tab.do("show_step", by_itself=True)
    assert tab.stored.win.help.shown_moves == 1
    assert advice(tab) is None


def test_rewind_waits_for_a_loss_to_be_shown_and_goes_back_to_the_losing_move(lost):
    tab, losing = lost
    tab.do("rewind")
    tab.do("why")
    assert (tab.table["moves"], advice(tab), verdict(tab)) == (losing + 2, None, None)
    tab.do("judge")
    tab.do("rewind")
    assert (tab.table["moves"], verdict(tab)) == (losing - 1, "winnable")
    assert solve(tab.position).verdict is Verdict.WINNABLE
    tab.do("redo")
    assert verdict(tab) == "unwinnable"
    assert tab.stored.help.taken == {"verdicts": 1, "rewinds": 1}


def test_a_deal_that_could_never_be_won_is_not_rewound_and_is_no_loss(device):
    tab = device.open(NEVER_WINNABLE)
    tab.play(legal_moves(tab.position)[0]).do("judge")
    tab.do("rewind")
    assert (advice(tab)["kind"], tab.table["moves"]) == ("never_winnable", 1)
    assert tab.stored.unwinnable


def test_a_knot_of_hidden_cards_is_shown_only_on_request_and_step_by_step(device):
    tab = device.open("?game=chinese&deal=259")
    hidden = set(map(str, hidden_cards(deal("chinese", 259))))
    tab.do("judge")
    tab.do("why")
    assert offers(tab) == ["reveal", "dismiss"]
    assert hidden.isdisjoint(cards_on_show(tab).values())
    tab.do("reveal")
    lit = []
    while "why_next" in offers(tab):
        tab.do("why_next")
        lit += [cards_on_show(tab)[card] for card in advice(tab)["knot"]]
    assert hidden & set(lit)
    tab.do("why_back")
    assert offers(tab) == ["why_back", "why_next"]
    tab.do("dismiss")
    assert hidden.isdisjoint(cards_on_show(tab).values())
    assert tab.stored.help.taken == {"verdicts": 1, "reveals": 1}


@pytest.mark.parametrize("address", [link_to(GOING_ROUND), "?game=dragon&deal=1294"])
def test_a_player_who_is_stuck_is_told_unasked_and_shown_a_way_on(device, address):
    tab = device.open(address)
    for _ in range(2):
        assert (advice(tab)["kind"], advice(tab)["hint"]) == ("stuck", None)
        assert (verdict(tab), offers(tab)) == ("unwinnable", ["why", "new_deal"])
        tab.do("hint")
    assert not tab.stored.help.taken


@pytest.mark.parametrize("nudges", [False, True])
def test_a_hint_in_a_position_seen_to_be_lost_leads_with_the_loss(device, nudges):
    tab = device.open("?game=scorpion&deal=141633#moves=TS1,JD6,9C1,TC2,deal")
    tab.set(fair_hints=True, nudge_first=nudges).do("hint")
    advice = tab.view["coach"]["advice"]
    assert advice["kind"] == "unwinnable"
    assert [offer["request"] for offer in advice["offers"]][:2] == ["rewind", "why"]
    assert ("play_hint" in str(advice["offers"])) != nudges
