"""What the coach does unasked: it follows the table, keeps the light, and looks out for Stuck."""

from stinger.app import judging
from stinger.app.coaching.memory import Attention, memory
from stinger.app.coaching.modes import (
    Advice,
    Advising,
    Question,
    Searching,
    Showing,
    advise,
)
from stinger.app.tab import Mode, Tab
from stinger.coach.comparing import clear_mistake
from stinger.coach.families import coaching_of
from stinger.coach.spot import Spot
from stinger.coach.standstill import Stuck, find_stuck
from stinger.deal_lists import is_known_winnable, quick_budget
from stinger.engine.position import has_seen_stock
from stinger.keep.open_play import position_mark
from stinger.solver import DEFAULT_BUDGET, Verdict
from stinger.solver.effort import Job
from stinger.words.comparing import tell_warning
from stinger.words.hints import tell_unproved_deal, tell_won_on_a_copy, verdict_label
from stinger.words.knots import tell_stuck
from stinger.words.offers import Offer


def look(tab: Tab, *, active: bool) -> None:
    """Called after every request. A dialog that opens, or a page that is hidden, pauses Show me."""
    follow_table(tab)
    attention = tab.state(Attention)
    if attention.active and not active and isinstance(tab.mode, Showing):
        tab.mode.playing = False
    attention.active = active


def follow_table(tab: Tab) -> None:
    """Drop whatever was said, or under way, for another position."""
    table, attention, mind = tab.table, tab.state(Attention), memory(tab)
    before, now = mind.watching, (table.cursor, table.position, light_is_on(tab))
    arrived, attention.following = mind is not attention.following, mind
    if now == before and not arrived:
        return
    advanced = before is not None and before[0] < table.cursor == len(table.moves)
    mind.watching, tab.watch = now, _keep_watch(tab, after_a_move=advanced and not arrived)
    if light_is_on(tab) and not (table.play.help.light or table.position.won):
        tab.keeper.note_help("light")
    moved = before is None or before[:2] != now[:2]
    if moved:
        mind.verdict_asked, mind.warning = False, None
    if moved or arrived:
        tab.mode = mind.warning or Mode()
        follow_lead(tab)
    if before is None and _is_unproved(tab):
        advise(tab, Advising(Advice("unproved", [tell_unproved_deal()], [Offer.ASK_VERDICT])))


def follow_lead(tab: Tab) -> None:
    """Hold up the next move of the plan that a side trip is showing."""
    if tab.trip and (lead := tab.trip.lead()):
        plan, told = lead
        advice = Advice("try_it", told, [Offer.PLAY_IT], plan[0], plan=plan)
        advise(tab, Advising(advice))
    elif tab.trip and tab.trip.coached and tab.table.position.won:
        advise(tab, Advising(Advice("won", [tell_won_on_a_copy()])))


def spot_on_show(tab: Tab) -> Spot:
    return Spot(tab.table.position, has_seen_stock(tab.table.history))


def can_ask_why_not(tab: Tab) -> bool:
    return (not tab.trip or tab.trip.is_of_a_play) and not tab.table.position.won


def light_is_on(tab: Tab) -> bool:
    """Never on a side trip, where it would give the answer away."""
    return tab.session.settings.light and not tab.trip


def _is_unproved(tab: Tab) -> bool:
    """Whether a player who expects winnable deals has just typed or followed a link to another."""
    play = tab.table.play
    expects_proof = tab.session.settings.winnable and play.kind == "link" and bool(play.deal)
    known = play.proved or is_known_winnable(play.game, play.deal) or light_is_on(tab)
    return expects_proof and not (known or play.played or tab.table.position.won)


def _keep_watch(tab: Tab, *, after_a_move: bool = False) -> Job[None]:
    if tab.trip or tab.table.position.won:
        return
    if after_a_move and tab.session.settings.warn_mistakes:
        yield from _warn(tab)
    if light_is_on(tab):
        verdict = yield from decide(tab, DEFAULT_BUDGET)
        if _has_nothing_to_say(tab):
            tab.tell("light", verdict_label(verdict))
    if (stuck := (yield from check_stuck(tab))) and _has_nothing_to_say(tab):
        advise(tab, stuck_advice(tab, stuck))
    start = tab.table.positions[0]
    if tab.table.play.proved and coaching_of(start.rules).is_long:  # The first hint is then ready.
        yield from memory(tab).known.decide(start, quick_budget(start.rules.id))


def _warn(tab: Tab) -> Job[None]:
    """Of the player's last move, unless it was hinted."""
    table = tab.table.step(-1)
    if position_mark(table.position) in table.play.helped_at.split():
        return
    spot = Spot(table.position, has_seen_stock(table.history))
    found = yield from clear_mistake(spot, table.moves[table.cursor])
    if found and _has_nothing_to_say(tab):
        tab.keeper.note_help("warnings")
        warning = Advising(Advice("warning", tell_warning(found), [Offer.TAKE_BACK]))
        memory(tab).warning = warning
        advise(tab, warning)


def _has_nothing_to_say(tab: Tab) -> bool:
    mode = tab.mode
    return type(mode) is Mode or (isinstance(mode, Advising) and mode.advice.kind == "unproved")


def check_stuck(tab: Tab) -> Job[Stuck | None]:
    table = tab.table
    if memory(tab).known.verdict(table.position) is Verdict.WINNABLE:
        return None
    stuck = yield from find_stuck(table.position, stock_seen=has_seen_stock(table.history))
    if stuck:
        memory(tab).known.learn_loss(table.position)
        show_loss(tab)
    return stuck


def stuck_advice(tab: Tab, stuck: Stuck) -> Advising:
    looking_back = [Offer.REWIND, *looking_over(tab)] if tab.table.cursor else []
    player = tab.session.player
    if looking_back and not tab.trip and judging.is_wanted(tab, player):
        tab.chores.insert(0, judging.assessor_of(tab, player, tab.table).work())
    offers = [*looking_back, Offer.WHY, Offer.NEXT_DEAL]
    return Advising(Advice("stuck", [tell_stuck(stuck)], offers))


def looking_over(tab: Tab) -> list[Offer]:
    return [] if tab.trip else [Offer.REVIEW]


def way_on(tab: Tab) -> Offer:
    """From a lost position."""
    start = memory(tab).known.verdict(tab.table.positions[0])
    return Offer.REWIND if tab.table.cursor and start is not Verdict.UNWINNABLE else Offer.NEXT_DEAL


def decide(tab: Tab, budget: int) -> Job[Verdict]:
    """The verdict on the table's position, for a player who is going to be told it."""
    table = tab.table
    verdict = yield from memory(tab).known.decide_in_game(
        table.history, table.moves[table.cursor :], budget
    )
    if verdict is Verdict.UNWINNABLE:
        show_loss(tab)
    return verdict


def show_loss(tab: Tab) -> None:
    if memory(tab).loss_shown not in tab.table.history:
        memory(tab).loss_shown = tab.table.position


def verdict_on_show(tab: Tab) -> Verdict | None:
    """One that the player has not asked for would be a spoiler."""
    position = tab.table.position
    if memory(tab).loss_shown and memory(tab).loss_shown in tab.table.history:
        return Verdict.UNWINNABLE
    wanted = memory(tab).verdict_asked or light_is_on(tab)
    settled = wanted and memory(tab).known.settled(position, DEFAULT_BUDGET)
    return memory(tab).known.verdict(position) if settled else None


def ask(tab: Tab, question: Question, budget: int = DEFAULT_BUDGET) -> None:
    """Set about answering the player."""
    follow_table(tab)
    if tab.coached:
        # The light starts over afterwards, rather than finish a search that this one repeats.
        tab.watch = tab.watch and _keep_watch(tab)
        tab.mode = Searching(tab, question, budget)
