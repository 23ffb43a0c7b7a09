"""What the coach does unasked: it follows the table, keeps the light, and looks out for Stuck."""

from collections.abc import Generator

from stinger.app.coach_memory import CoachMemory
from stinger.app.coaching.modes import (
    Advice,
    Advising,
    AtTheTable,
    Question,
    Searching,
    Showing,
    advise,
)
from stinger.app.tab import Job, Mode, Tab
from stinger.coach.hints import Guide
from stinger.coach.knowledge import Knowledge
from stinger.coach.standstill import Stuck, find_stuck
from stinger.engine.position import has_seen_stock
from stinger.solver import DEFAULT_BUDGET, Verdict
from stinger.words.hints import tell_unproved_deal, verdict_label
from stinger.words.knots import tell_stuck
from stinger.words.offers import Offer


def look(tab: Tab, *, active: bool) -> None:
    """Called after every request. A dialog that opens, or a page that is hidden, pauses Show me."""
    follow_table(tab)
    if tab.coach.active and not active and isinstance(tab.mode, Showing):
        tab.mode.playing = False
    tab.coach.active = active


def follow_table(tab: Tab) -> None:
    """Drop whatever was said, or under way, for another position."""
    table, play = tab.table, (tab.session.player, tab.table.play.id)
    if arrived := play != tab.coach.play:
        tab.known = Knowledge()
        tab.coach = CoachMemory(Guide(tab.known), play, active=tab.coach.active)
    before, now = tab.coach.watching, (table.cursor, table.position, light_is_on(tab))
    if now == before:
        return
    tab.coach.watching, tab.watch = now, _keep_watch(tab)
    if light_is_on(tab) and not (table.play.help.light or table.position.won):
        tab.session.note_help("light")
    if before is None or before[:2] != now[:2]:
        tab.coach.verdict_asked = False
        if isinstance(tab.mode, AtTheTable):
            tab.mode = Mode()
    if arrived and _is_unproved(tab) and type(tab.mode) is Mode:
        advise(tab, Advising(Advice("unproved", [tell_unproved_deal()], [Offer.ASK_VERDICT])))


def light_is_on(tab: Tab) -> bool:
    """Never in practice, where it would give the answer away."""
    return tab.session.settings.light and tab.table.play.kind != "practice"


def _is_unproved(tab: Tab) -> bool:
    """Whether a player who expects winnable deals has just typed or followed a link to another."""
    play = tab.table.play
    expects_proof = tab.session.settings.winnable and play.kind == "link" and bool(play.deal)
    return expects_proof and not (play.proved or play.played or tab.table.position.won)


def _keep_watch(tab: Tab) -> Job:
    if tab.table.play.kind == "practice" or tab.table.position.won:
        return
    if light_is_on(tab):
        verdict = yield from decide(tab, DEFAULT_BUDGET)
        if _has_nothing_to_say(tab):
            tab.tell("light", verdict_label(verdict))
    if (stuck := (yield from check_stuck(tab))) and _has_nothing_to_say(tab):
        advise(tab, stuck_advice(tab, stuck))


def _has_nothing_to_say(tab: Tab) -> bool:
    mode = tab.mode
    return type(mode) is Mode or (isinstance(mode, Advising) and mode.advice.kind == "unproved")


def check_stuck(tab: Tab) -> Generator[int, None, Stuck | None]:
    table = tab.table
    if tab.known.verdict(table.position) is Verdict.WINNABLE:
        return None
    stuck = yield from find_stuck(table.position, stock_seen=has_seen_stock(table.history))
    if stuck:
        tab.known.learn_loss(table.position)
        show_loss(tab)
    return stuck


def stuck_advice(tab: Tab, stuck: Stuck) -> Advising:
    looking_back = [Offer.REWIND, Offer.REVIEW] if tab.table.cursor else []
    offers = [*looking_back, Offer.WHY, Offer.NEXT_DEAL]
    return Advising(Advice("stuck", [tell_stuck(stuck)], offers))


def way_on(tab: Tab) -> Offer:
    """From a lost position."""
    return Offer.REWIND if tab.table.cursor else Offer.NEXT_DEAL


def decide(tab: Tab, budget: int) -> Generator[int, None, Verdict]:
    """The verdict on the table's position, for a player who is going to be told it."""
    table = tab.table
    verdict = yield from tab.known.decide_in_game(
        table.history, table.moves[table.cursor :], budget
    )
    if verdict is Verdict.UNWINNABLE:
        show_loss(tab)
    return verdict


def show_loss(tab: Tab) -> None:
    if tab.coach.loss_shown not in tab.table.history:
        tab.coach.loss_shown = tab.table.position


def verdict_on_show(tab: Tab) -> Verdict | None:
    """One that the player has not asked for would be a spoiler."""
    position = tab.table.position
    if tab.coach.loss_shown and tab.coach.loss_shown in tab.table.history:
        return Verdict.UNWINNABLE
    wanted = tab.coach.verdict_asked or light_is_on(tab)
    settled = wanted and tab.known.settled(position, DEFAULT_BUDGET)
    return tab.known.verdict(position) if settled else None


def ask(tab: Tab, question: Question, budget: int = DEFAULT_BUDGET) -> None:
    """Set about answering the player."""
    follow_table(tab)
    if tab.live and not tab.table.position.won:
        # The light starts over afterwards, rather than finish a search that this one repeats.
        tab.watch = tab.watch and _keep_watch(tab)
        tab.mode = Searching(tab, question, budget)
