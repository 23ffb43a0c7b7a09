"""Each game's lesson can be played through, and what it says is so."""

import json

import pytest

from stinger import Verdict, legal_moves, play_moves, read_position, solve
from stinger.builder.first_views import first_views
from stinger.coach.lessons import lesson
from stinger.deal_lists import graded_deals
from stinger.engine.rules import GAMES
from stinger.words import plays


def stage(tab):
    return tab.view["lesson"] and tab.view["lesson"]["stage"]


def follow_the_mark(tab):
    """By taps alone, as a newcomer is told to."""
    move = tab.view["lesson"]["move"]
    if move in ("deal", "draw"):
        tab.play(move)
        return
    marked = {"card": move[:2], "card_id": tab.view["lesson"]["card"], "play": tab.table["play"]}
    if tab.do("tap", **marked)["pick_up"]:
        tab.play(move)


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_ends_in_a_win_that_counts_for_nothing(device, game):
    tab = device.open(f"?game={game}").start_playing()
    mine, stored = tab.table, set(device.store().plays.headlines(tab.player))
    assert stage(tab) == "offer"
    for exercise in lesson(GAMES[game]):
        tab.do("learn_exercise", number=tab.view["lesson"]["next"])
        assert tab.position == read_position(str(exercise.position)) == exercise.position
        tab.events.clear()
        for _ in exercise.tasks:
            assert stage(tab) == "task"
            follow_the_mark(tab)
        turned = "turned_up" in [event["kind"] for event in tab.events]
        assert turned == (exercise.topic in ("buried", "run", "any_suit", "kings", "empty_pile"))
        assert solve(tab.position).verdict is Verdict.WINNABLE
    assert (stage(tab), tab.table["won"], tab.view["win"]) == ("finished", True, None)
    assert tuple(tab.view["status"]["title"]) == plays.lesson().parts
    tab.do("leave_trip")
    assert (tab.table, stage(tab)) == (mine, None)
    assert set(device.store().plays.headlines(tab.player)) == stored


@pytest.mark.parametrize("game", GAMES)
def test_the_knots_are_knots(game):
    for topic, position, _ in lesson(GAMES[game]):
        if topic == "avoid_knot":
            assert solve(play_moves(position, "9S1")).verdict is Verdict.UNWINNABLE
        if topic == "untie":
            assert [str(card)[0] for card in position.piles[0]] == list("KQTJ")
            onto_cards = [
                m for m in legal_moves(position) if m.to in "12" and m.card.rank in (10, 11)
            ]
            assert onto_cards == []


def test_in_a_lesson_no_other_move_is_played_and_the_coach_keeps_out(device):
    tab = device.open("?game=scorpion-head&learn=1")
    assert tab.tap("9S")["refusal"]["kind"] == "NotTheLessonsMove"
    assert tab.refusal("drop", card="QS", place="a", play=tab.table["play"]) == "NotTheLessonsMove"
    tab.do("hint")
    assert (stage(tab), tab.view["coach"]["advice"], tab.table["moves"]) == ("task", None, 0)


def test_once_an_exercise_is_done_the_move_that_it_invites_is_played(device):
    topics = [exercise.topic for exercise in lesson(GAMES["klondike-3"])]
    tab = device.open("?game=klondike-3")
    tab.do("learn_exercise", number=topics.index("stock"))
    while stage(tab) == "task":
        follow_the_mark(tab)
    tab.play("draw")
    assert (stage(tab), tab.events[-1]["kind"]) == ("done", "turned_waste_over")


@pytest.mark.parametrize("moves", [0, 3])
def test_the_offer_goes_for_good_when_declined_or_after_a_few_moves(device, moves):
    tab = device.open().start_playing(moves)
    if not moves:
        tab.do("decline_lesson")
    assert (stage(tab.reload()), stage(device.open("?game=wasp"))) == (None, "offer")


def test_python_takes_over_the_very_deal_that_was_recorded(device):
    recording = json.loads(first_views())
    for game, view in recording["deals"].items():
        assert view["table"]["deal"] in graded_deals(game, "easy")
    view = recording["deals"]["wasp"]
    tab = device.open("?game=wasp", play="abc", first_deal=view["table"]["deal"])
    view["table"]["play"] = "abc"
    assert view.items() <= tab.view.items()
    assert tab.reload().table == view["table"]
