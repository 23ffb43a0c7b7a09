"""Hint, "Can I still win?" and Search deeper."""

from dataclasses import replace
from itertools import count

from stinger.app.coaching.memory import memory
from stinger.app.coaching.modes import Advice, Advising, Question, Searching, advise
from stinger.app.coaching.watching import ask, check_stuck, decide, stuck_advice, way_on
from stinger.app.registry import request
from stinger.app.tab import Mode, Tab
from stinger.app.views.table import destination
from stinger.coach.aims import cards_aimed_at
from stinger.coach.hints import Hint
from stinger.engine.moves import card_moved
from stinger.engine.position import has_seen_stock, place_of
from stinger.solver import Verdict
from stinger.solver.effort import Job
from stinger.words.hints import (
    tell_hint,
    tell_no_plan,
    tell_no_win,
    tell_nudge,
    tell_still_searching,
    tell_winnable,
)
from stinger.words.offers import Offer

DEEP_BUDGET = 400_000
# The steps of a search for a hint, each a millisecond or two, that pass before a guess is shown.
PATIENCE = 100


@request
def hint(tab: Tab) -> None:
    mode = tab.mode
    if not (isinstance(mode, Advising | Searching) and mode.question in (_first_hint, _hint_again)):
        ask(tab, _first_hint)
    elif isinstance(mode, Advising) or (mode.advice and not mode.advice.move):
        ask(tab, _hint_again)


@request
def judge(tab: Tab) -> None:
    """Say whether the position on the table can be won."""
    ask(tab, _judge)


@request
def search_deeper(tab: Tab) -> None:
    if isinstance(tab.mode, Advising) and tab.mode.question:
        ask(tab, tab.mode.question, DEEP_BUDGET)


@request
def dismiss(tab: Tab) -> None:
    """Put away what the coach is saying, or a review."""
    tab.mode = Mode()
    if not tab.live:
        tab.trips.pop()


def _first_hint(tab: Tab, budget: int) -> Job[None]:
    return _hint(tab, budget, first=True)


def _hint_again(tab: Tab, budget: int) -> Job[None]:
    """It is the same help as before, and it gives the move that a nudge held back."""
    return _hint(tab, budget, first=False)


def _hint(tab: Tab, budget: int, *, first: bool) -> Job[None]:
    table, guide, settings = tab.table, memory(tab).guide, tab.session.settings
    nudges = first and settings.nudge_first
    fair = settings.fair_hints and table.position.rules.hides_cards
    search = guide.fair_hint(table.history) if fair else winning_hint(tab, budget)
    found = yield from _guessing_meanwhile(tab, search, nudges=nudges)
    if not found and (stuck := (yield from check_stuck(tab))):
        advise(tab, stuck_advice(tab, stuck))
        return
    if found:
        advice = _nudge(tab, found) if nudges else hint_advice(tab, found)
    elif fair:
        advice = Advice("no_plan", [tell_no_plan()], [Offer.ASK_VERDICT])
    else:
        verdict = yield from decide(tab, budget)
        advice = _with_hint(tab, _no_win(tab, verdict), (yield from guide.fair_hint(table.history)))
    tab.keeper.note_help("hints")
    advise(tab, Advising(advice, _hint_again))


def _guessing_meanwhile(tab: Tab, search: Job[Hint | None], *, nudges: bool) -> Job[Hint | None]:
    """Run a search and, if it is a long one, hold up the fair player's plan until it ends."""
    mode, guide, history = tab.mode, memory(tab).guide, tab.table.history
    try:
        for step in count():
            yield next(search)
            if step >= PATIENCE and guide.can_guess(history):
                break
    except StopIteration as end:
        found: Hint | None = end.value
        return found
    if (guess := (yield from guide.first_guess(history))) and isinstance(mode, Searching):
        advice = _nudge(tab, guess) if nudges else hint_advice(tab, guess)
        mode.advice = replace(advice, sentences=[*advice.sentences, tell_still_searching()])
        tab.keeper.note_help("hints")
        tab.tell("advice", *mode.advice.sentences)
    return (yield from search)


def winning_hint(tab: Tab, budget: int) -> Job[Hint | None]:
    table = tab.table
    return memory(tab).guide.winning_hint(table.history, table.moves[table.cursor :], budget)


def hint_advice(tab: Tab, found: Hint) -> Advice:
    table = tab.table
    told = tell_hint(table.position, found, stock_seen=has_seen_stock(table.history))
    return Advice(
        "hint", told, [Offer.PLAY_IT], found.move, aim=cards_aimed_at(found.aim), plan=found.plan
    )


def _nudge(tab: Tab, found: Hint) -> Advice:
    position = tab.table.position
    card = card_moved(position, found.move)
    place = place_of(position, card) if card else destination(position.rules, found.move)
    return Advice("nudge", [tell_nudge(place)], [Offer.WHICH_MOVE], look_at=place)


def _no_win(tab: Tab, verdict: Verdict) -> Advice:
    memory(tab).verdict_asked = True
    if verdict is Verdict.UNWINNABLE:
        offers = [way_on(tab), Offer.WHY]
    else:
        offers = (
            []
            if memory(tab).known.settled(tab.table.position, DEEP_BUDGET)
            else [Offer.SEARCH_DEEPER]
        )
    return Advice(verdict.value, [tell_no_win(verdict)], offers)


def _with_hint(tab: Tab, verdict: Advice, found: Hint | None) -> Advice:
    if found is None:
        return verdict
    plan = hint_advice(tab, found)
    sentences, offers = [*verdict.sentences, *plan.sentences], [*plan.offers, *verdict.offers]
    return Advice(verdict.kind, sentences, offers, plan.move)


def _judge(tab: Tab, budget: int) -> Job[None]:
    yield from tell_verdict(tab, budget, _judge)


def tell_verdict(tab: Tab, budget: int, question: Question) -> Job[None]:
    verdict = yield from decide(tab, budget)
    tab.keeper.note_help("verdicts")
    if verdict is Verdict.WINNABLE:
        memory(tab).verdict_asked = True
        length = sum(1 for _ in memory(tab).known.winning_line(tab.table.position))
        advice = Advice(verdict.value, [tell_winnable(length)], [Offer.SHOW_ME])
    else:
        advice = _no_win(tab, verdict)
    advise(tab, Advising(advice, question))
