"""Once a loss has been shown: Rewind, and Why?."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from stinger.app.coaching.memory import memory
from stinger.app.coaching.modes import Advice, Advising, Question, advise
from stinger.app.coaching.watching import (
    ask,
    decide,
    follow_table,
    looking_over,
    verdict_on_show,
    way_on,
)
from stinger.app.registry import request
from stinger.app.tab import Tab
from stinger.coach.comparing import first_breach
from stinger.coach.families import coaching_of
from stinger.coach.rewind import find_turn
from stinger.coach.spot import Spot
from stinger.coach.standstill import leads_nowhere
from stinger.engine.moves import card_moved
from stinger.engine.position import has_seen_stock, hidden_cards
from stinger.solver import Verdict
from stinger.solver.effort import Job
from stinger.words.knots import Page, tell_held_fast, tell_hidden_cause, tell_knot, tell_no_knot
from stinger.words.offers import Offer
from stinger.words.principles import tell_contrast
from stinger.words.rewind import tell_kept_the_win, tell_loss, tell_no_loss, tell_rewound


@request
def rewind(tab: Tab) -> None:
    _ask_if_lost(tab, _rewind)


@request
def why(tab: Tab) -> None:
    _ask_if_lost(tab, partial(_why, may_peek=False))


@request
def reveal(tab: Tab) -> None:
    _ask_if_lost(tab, partial(_why, may_peek=True))


@request
def why_back(tab: Tab) -> None:
    _turn_step(tab, -1)


@request
def why_next(tab: Tab) -> None:
    _turn_step(tab, 1)


def _ask_if_lost(tab: Tab, question: Question) -> None:
    if verdict_on_show(tab) is Verdict.UNWINNABLE:
        ask(tab, question)


def _rewind(tab: Tab, budget: int) -> Job[None]:
    yield from decide(tab, budget)
    history, moves = tab.table.history, tab.table.moves
    turn = yield from find_turn(memory(tab).known, history, budget)
    told = tell_loss(turn, history, moves)
    if turn.lost == 0:
        memory(tab).loss_shown = history[0]
        if not tab.trip:
            tab.session.amend(replace(tab.session.play, unwinnable=True))
        told.append(tell_no_loss())
        advise(tab, Advising(Advice("never_winnable", told, [Offer.NEXT_DEAL, Offer.WHY])))
        return
    cursor = turn.winnable if turn.winnable >= 0 else turn.lost - 1
    tab.keeper.note_help("rewinds")
    tab.keeper.keep(tab.table.at(cursor))
    follow_table(tab)
    memory(tab).verdict_asked, memory(tab).loss_shown = True, history[turn.lost]
    blamed = card_moved(history[cursor], moves[cursor]) if turn.certain else None
    cards = (blamed,) if blamed else ()
    advise(
        tab, Advising(Advice("rewound", [*told, tell_rewound()], looking_over(tab), cards=cards))
    )


def _why(tab: Tab, budget: int, *, may_peek: bool) -> Job[None]:
    position, stock_seen = tab.table.position, has_seen_stock(tab.table.history)
    knot = yield from coaching_of(position.rules).why_lost(position, stock_seen=stock_seen)
    # A reason that needs no hidden card comes before one that does.
    stuck = (not knot or knot.peeks) and (yield from leads_nowhere(position, stock_seen=stock_seen))
    if stuck:
        _show_step(tab, tell_held_fast(position), 0)
    elif not knot:
        _show_step(tab, (yield from _move_that_did_it(tab, budget)), 0)
    elif knot.peeks and not may_peek:
        offers = [Offer.REVEAL, Offer.DECLINE]
        advise(tab, Advising(Advice("hidden_cause", tell_hidden_cause(), offers)))
    else:
        if knot.peeks:
            tab.keeper.note_help("reveals")
        _show_step(tab, tell_knot(knot), 0)


def _move_that_did_it(tab: Tab, budget: int) -> Job[list[Page]]:
    known, history, moves = memory(tab).known, tab.table.history, tab.table.moves
    turn = yield from find_turn(known, history, budget)
    told = tell_loss(turn, history, moves)
    if not (turn.certain and turn.lost):
        return [Page((tell_no_knot(stuck=False), *told), ())]
    spot = Spot(history[turn.winnable], has_seen_stock(history[: turn.lost]))
    winner = spot.plan_in(known.winning_line(spot.position))
    move, card = moves[turn.winnable], card_moved(spot.position, moves[turn.winnable])
    breach = first_breach(spot, spot.plan_in(moves[turn.winnable : tab.table.cursor]), winner)
    # A fault that came only with later moves was not this one's doing.
    why = tell_contrast(breach)[:1] if breach and breach.line == (move,) else []
    kept = tell_kept_the_win(spot.position, winner[0])
    return [Page((*told, *why, kept), (card,) if card else ())]


def _turn_step(tab: Tab, by: int) -> None:
    mode = tab.mode
    if isinstance(mode, Advising) and 0 <= mode.step + by < len(mode.steps):
        _show_step(tab, mode.steps, mode.step + by)


def _show_step(tab: Tab, steps: Sequence[Page], index: int) -> None:
    onward = Offer.NEXT if steps[index + 1 :] else way_on(tab)
    offers = [Offer.BACK, onward] if steps[1:] else [onward]
    advice = Advice("knot", steps[index].sentences, offers, cards=steps[index].cards)
    hidden = hidden_cards(tab.table.position)
    peek = tuple(card for card in advice.cards if card in hidden)
    advise(tab, Advising(advice, steps=steps, step=index, peek=peek))
