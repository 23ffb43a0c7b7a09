"""Hint, "Can I still win?" and Search deeper."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from stinger.app.coaching.memory import memory
from stinger.app.coaching.modes import Advice, Advising, Question, Searching, advise
from stinger.app.coaching.watching import (
    ask,
    can_ask_why_not,
    check_stuck,
    decide,
    show_loss,
    spot_on_show,
    stuck_advice,
    way_on,
)
from stinger.app.panels import Panelled
from stinger.app.registry import request
from stinger.app.tab import Mode, Tab
from stinger.app.views.table import destination
from stinger.coach.aims import cards_aimed_at
from stinger.coach.explaining import passed_over
from stinger.coach.families import coaching_of
from stinger.coach.hints import Hint
from stinger.coach.reasons import first_step
from stinger.engine.moves import card_moved
from stinger.engine.position import place_of
from stinger.solver import Verdict
from stinger.solver.effort import Job
from stinger.words.hints import (
    tell_footing,
    tell_lost_in_view,
    tell_no_plan,
    tell_no_promise,
    tell_no_win,
    tell_nudge,
    tell_passed_over,
    tell_still_searching,
    tell_winnable,
)
from stinger.words.offers import Offer
from stinger.words.plans import tell_step
from stinger.words.sentence import Sentence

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
    """Put away what the coach is saying, or a side trip that has the panel."""
    tab.mode, memory(tab).warning = Mode(), None
    if not tab.live or isinstance(tab.trip, Panelled):
        tab.trips.pop()


def _first_hint(tab: Tab, budget: int) -> Job[None]:
    return _hint(tab, budget, first=True)


def _hint_again(tab: Tab, budget: int) -> Job[None]:
    """It is the same help as before, and it gives the move that a nudge held back."""
    return _hint(tab, budget, first=False)


def _hint(tab: Tab, budget: int, *, first: bool) -> Job[None]:
    table, guide, settings = tab.table, memory(tab).guide, tab.session.settings
    nudges, rules = first and settings.nudge_first, table.position.rules
    fair = settings.fair_hints and rules.hides_cards
    search = guide.fair_hint(table.history) if fair else winning_hint(tab, budget)
    # Where proofs are dear, a guess could lead off the one line that keeps a proved deal's promise.
    waits = coaching_of(rules).is_long and table.play.proved and not (table.cursor or fair)
    found = yield from (search if waits else _guessing_meanwhile(tab, search, nudges=nudges))
    if not found and (stuck := (yield from check_stuck(tab))):
        advise(tab, stuck_advice(tab, stuck))
        return
    lost = memory(tab).known.verdict(table.position) is Verdict.UNWINNABLE
    if found:
        advice = yield from _advice(tab, found, nudges=nudges)
    elif fair:
        advice = Advice("no_plan", [tell_no_plan()], [Offer.ASK_VERDICT])
    elif coaching_of(rules).is_long and not lost:
        advice = yield from _without_promise(tab, nudges=nudges)
    else:
        advice = _no_win(tab, (yield from decide(tab, budget)))
        if found := (yield from guide.fair_hint(table.history)):
            advice = _after(advice, _nudge(tab, found) if nudges else hint_advice(tab, found))
    tab.keeper.note_help("hints")
    advise(tab, Advising(advice, _hint_again))


def _advice(tab: Tab, found: Hint, *asides: Sentence, nudges: bool) -> Job[Advice]:
    if found.chance == 0:
        memory(tab).known.learn_loss(tab.table.position)
        show_loss(tab)
        loss = Advice(Verdict.UNWINNABLE.value, [tell_lost_in_view()], [way_on(tab), Offer.WHY])
        return _after(loss, _nudge(tab, found) if nudges else hint_advice(tab, found))
    if nudges:
        return _nudge(tab, found)
    spot = spot_on_show(tab)
    other = yield from passed_over(spot, found.plan)
    contrast = tell_passed_over(spot.position, other) if other else []
    advice = hint_advice(tab, found, contrast, asides)
    return replace(advice, offers=[*advice.offers, *[Offer.WHY_NOT] * can_ask_why_not(tab)])


def _without_promise(tab: Tab, *, nudges: bool) -> Job[Advice]:
    """Where a proof may be out of reach, a hint does not wait for one."""
    if found := (yield from memory(tab).guide.fair_hint(tab.table.history)):
        return (yield from _advice(tab, found, tell_no_promise(), nudges=nudges))
    return Advice("no_plan", [tell_no_plan()], [Offer.ASK_VERDICT])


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
        advice = _nudge(tab, guess) if nudges else _step(tab, guess)
        mode.advice = replace(advice, sentences=[*advice.sentences, tell_still_searching()])
        tab.keeper.note_help("hints")
        tab.tell("advice", *mode.advice.sentences)
    return (yield from search)


def winning_hint(tab: Tab, budget: int) -> Job[Hint | None]:
    table = tab.table
    return memory(tab).guide.winning_hint(table.history, table.moves[table.cursor :], budget)


def hint_advice(tab: Tab, found: Hint, *asides: Sequence[Sentence]) -> Advice:
    """What the last hint said by the way is not said again."""
    mind, position = memory(tab), tab.table.position
    wanted = (tuple(one) for one in (*asides, tell_footing(found)) if one)
    mind.asides = {one: mind.asides.get(one, position) for one in wanted}
    fresh = [x for one, where in mind.asides.items() if where == position for x in one]
    advice = _step(tab, found)
    return replace(advice, sentences=[*advice.sentences, *fresh])


def _step(tab: Tab, found: Hint) -> Advice:
    told, aim = tell_step(spot_on_show(tab), found.plan, found.aim), cards_aimed_at(found.aim)
    return Advice("hint", told, [Offer.PLAY_IT], found.move, aim=aim, plan=found.plan)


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


def _after(verdict: Advice, hint: Advice) -> Advice:
    """The verdict comes first, and of the hint no more than its step."""
    told = [*verdict.sentences, *hint.sentences[: 2 if hint.plan[1:] else 1]]
    offers = [*verdict.offers, *hint.offers]
    return replace(
        hint, kind=verdict.kind, sentences=told, offers=offers, plan=first_step(hint.plan)
    )


def _judge(tab: Tab, budget: int) -> Job[None]:
    yield from tell_verdict(tab, budget, _judge)


def tell_verdict(tab: Tab, budget: int, question: Question) -> Job[None]:
    verdict = yield from decide(tab, budget)
    tab.keeper.note_help("verdicts")
    if verdict is Verdict.WINNABLE:
        memory(tab).verdict_asked = True
        length = len(memory(tab).known.winning_line(tab.table.position))
        advice = Advice(verdict.value, [tell_winnable(length)], [Offer.SHOW_ME])
    else:
        advice = _no_win(tab, verdict)
    advise(tab, Advising(advice, question))
