"""Each refusal is a claim about the position, checked here from the cards alone."""

import pickle
from itertools import pairwise
from typing import get_args

import pytest

from stinger import IllegalMoveError, Move, StingerError, deal, legal_moves, play_moves
from stinger.engine import misreadings
from stinger.engine import refusals as why
from stinger.engine.cards import ACE, DECK, KING
from stinger.engine.moves import DEAL, DRAW, why_illegal
from stinger.engine.position import hidden_cards, place_of, places
from stinger.engine.rules import WASP, Build, Fill, Leave
from stinger.engine.shortcuts import tap_move, why_no_tap
from stinger.words.refusal_list import tell_refusal
from tests.positions import ONE_MOVE_LEFT, WITHOUT_TWINS, position, random_game

PLACES = [*"12345678abcdf", "reserve", "stock", "waste"]
EVERY_MOVE = [DEAL, DRAW, *(Move(card, to) for card in DECK for to in PLACES)]


def parents_of(rules, card):
    def fits(other):
        return other.suit == card.suit if rules.builds is Build.IN_SUIT else other.red != card.red

    return tuple(other for other in DECK if other.rank == card.rank + 1 and fits(other))


def holds(fact, here, card, to):
    """`to` is None for a tap."""
    rules, at = here.rules, dict(places(here))
    source = card and place_of(here, card)
    home = bool(card) and card.rank <= here.foundations[card.suit]
    lies_on = card and dict(zip(at[source][1:], at[source], strict=False)).get(card)
    match fact:
        case why.AlreadyWon():
            return not any(here.piles)
        case why.GameHasNo(named, part):
            used = {"deal": "reserve", "draw": "stock"}.get(to, to in "abcd" and "cells")
            has = {"reserve": rules.reserve, "stock": rules.draws, "cells": rules.cells}
            return named is rules and part == used and not has[part]
        case why.NoSuchPlace(named, place):
            return named is rules and place == to and to not in at
        case why.ReserveDealt():
            return to == "deal" and rules.reserve and not here.reserve
        case why.NothingToDraw():
            return to == "draw" and rules.draws and not here.stock + here.waste
        case why.FaceDown():
            return card in hidden_cards(here)
        case why.RunStaysHome():
            return home and rules.cards_leave is Leave.AS_RUNS
        case why.NotARun(named, beneath):
            lifted = at[source][at[source].index(card) :]
            return (beneath, named) in pairwise(lifted) and beneath not in parents_of(rules, named)
        case why.RunTooLong(cards, most, cells, piles, to_empty):
            room = here.cells.count(None), here.piles.count(()) - to_empty
            counted = cards == len(at[source]) - at[source].index(card) > most
            aimed = to is None or to_empty == (not at[to])
            return counted and aimed and (cells, piles) == room and most == (cells + 1) * 2**piles
        case why.CardStaysHome(named):
            return home and named is rules and rules.id == "freecell"
        case why.OnlyRunsLeave():
            return to == "f" and rules.cards_leave is Leave.AS_RUNS
        case why.AlreadyThere(named):
            return named == card and (source == to or (home and to == "f"))
        case why.Covered(named, by):
            needs_top = not (source.isdigit() and (to is None or to.isdigit()))
            return named == card and needs_top and at[source][at[source].index(card) + 1] == by
        case why.FoundationNeeds(wanted):
            return wanted != card and wanted == (here.foundations[card.suit] + 1, card.suit)
        case why.CellToCell():
            return source in "abcd" and to in "abcd"
        case why.CellFull():
            return to in "abcd" and at[to]
        case why.OnlyKingFills():
            return not at[to] and card.rank != KING and rules.empty_pile_takes is Fill.KING
        case why.NothingOnAce():
            return at[to][-1].rank == ACE
        case why.DoesNotFit(named, parents, top):
            fits = top in parents
            return (named, parents, top) == (card, parents_of(rules, card), at[to][-1]) and not fits
        case why.TakesNoCards(place):
            return place == to and to in ("reserve", "stock", "waste")
        case why.NoPileTakes(named, parents):
            taken = any(move.card == card and move.to.isdigit() for move in legal_moves(here))
            return (named, parents) == (card, parents_of(rules, card)) and not taken
        case why.AlreadyBuilt(named, parent):
            return named == card and (lies_on,) == (parent,) == parents_of(rules, card)
        case why.TapLeavesItHome():
            return home and rules.cards_leave is Leave.SINGLY and at[source][-1] == card
    return False


def refusals(here):
    yield from ((fact, *move[:2]) for move in EVERY_MOVE if (fact := why_illegal(here, move)))
    # A whole pile that could only go to an empty one is picked up, and not refused.
    movable = {move.card for move in legal_moves(here) if move.to.isdigit()}
    whole = movable.intersection(pile[0] for pile in here.piles if pile)
    for card in (card for card in DECK if card not in whole and not tap_move(here, card)):
        yield why_no_tap(here, card), card, None


def test_every_refusal_is_true_is_worded_and_names_no_hidden_card_but_by_the_rules():
    endings = [
        ONE_MOVE_LEFT,
        play_moves(ONE_MOVE_LEFT, "AS1"),
        position("klondike", "KS", foundations="KC KD KH QS"),
        position(
            "freecell",
            *("9H 8S 7H", "TS", "KS QS JS", "KH QH JH", "TH 9S", "KC", "KD", ""),
            foundations="JC JD 6H 6S",
            cells="QC QD 8H 7S",
        ),
    ]
    played = [
        here for game in WITHOUT_TWINS for n in (1, 2) for here in random_game(game, n, 60)[0][::20]
    ]
    met = set()
    for here in (*endings, *played):
        hidden = hidden_cards(here)
        for fact, card, to in refusals(here):
            assert holds(fact, here, card, to), (fact, card, to, str(here))
            assert card not in hidden or fact == why.FaceDown()
            assert not hasattr(fact, "parent") or fact.parent not in hidden
            met.add(fact)
    spiders = {why.WhichTwin, why.NotThere, why.MixedSuits, why.PileEmpty, why.NoRowLeft}
    elsewhere = {why.IllegalAt, why.DealtInRows, *spiders}
    assert {type(fact) for fact in met} == set(get_args(why.MoveRefusal)) - elsewhere
    assert all(str(tell_refusal(fact)).endswith(".") for fact in met)


def test_an_illegal_move_of_a_line_is_numbered_and_the_error_pickles():
    with pytest.raises(IllegalMoveError) as raised:
        play_moves(deal("wasp", 1), "deal", "draw")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), copy.fact) == (
        IllegalMoveError,
        why.IllegalAt(2, "draw", why.GameHasNo(WASP, "stock")),
    )
    assert str(copy) == "Move 2, draw, is not legal. Wasp has no stock."


@pytest.mark.parametrize("kind", get_args(misreadings.NameRefusal | misreadings.PositionRefusal))
def test_every_misreading_is_worded(kind):
    samples = {
        "rules": WASP,
        "games": (WASP,),
        "cards": DECK[:2],
        "why": misreadings.NoPosition(),
    }
    fields = kind.__annotations__.items()
    fact = kind(*(samples.get(name, 3 if given is int else "x") for name, given in fields))
    sentence = str(StingerError(fact))
    assert sentence.endswith(".")
    assert kind.__name__ not in sentence
