"""Judging finished plays in the background: the latest at once, and older ones when idle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from stinger.app.tab import Tab
from stinger.coach.accuracy import EDITION, Marks
from stinger.coach.assessor import Assessor
from stinger.coach.review.habits import examples
from stinger.keep import players
from stinger.keep.attempts import attempts
from stinger.keep.headlines import CLEAN, HELPED, NOT_CLEAN, UNCOUNTED, Headline
from stinger.keep.judged import Judged
from stinger.keep.open_play import OpenPlay, position_mark
from stinger.keep.plays import Play
from stinger.keep.progress import RECENT
from stinger.solver.effort import Job

_MOST_KEPT = 8
_MOST_AT_A_TIME = 12  # Older plays. Each is some seconds of a phone's battery.
_BATCH = 20
_WORTH_SHOWING = 0.04  # What a slip must cost to serve as an example,
_POOR = 0.4  # and the most that it may score.


class _Assessors(dict[object, Assessor]):
    pass


def is_wanted(tab: Tab, player: str) -> bool:
    return players.player_record(tab.session.store, player).settings.judging


def _key(play: Play) -> object:
    return play.id, play.win or play.lines


def assessor_at_work(tab: Tab, play: Play) -> Assessor | None:
    assessor = tab.state(_Assessors).get(_key(play))
    # A job that raised, as when a game's data could not be fetched, has to start again.
    return assessor if assessor and not assessor.broke_off else None


def assessor_of(tab: Tab, player: str, table: OpenPlay) -> Assessor:
    """The end panel, the review and the record all share one."""
    if not (assessor := assessor_at_work(tab, table.play)):
        others = list(tab.session.store.plays.headlines(player).values())
        helped, kept = set(table.play.helped_at.split()), tab.state(_Assessors)
        assessor = kept[_key(table.play)] = Assessor(
            table.positions[0],
            attempts(table, others),
            lambda position: bool(helped) and position_mark(position) in helped,
        )
        if len(kept) > _MOST_KEPT:
            del kept[next(iter(kept))]
    return assessor


def judge(tab: Tab, player: str, play: Play) -> None:
    """One that has just ended comes before all other chores."""
    tab.chores.insert(0, _judge(tab, player, play.id))


def _judge(tab: Tab, player: str, play_id: str) -> Job[None]:
    if not is_wanted(tab, player) or not (table := tab.session.store.plays.open(player, play_id)):
        return
    assessor, noted = assessor_of(tab, player, table), False
    for step in assessor.work():
        if assessor.marks and not noted:
            noted = True
            _note(tab, player, table, assessor)
        yield step
    _note(tab, player, table, assessor)


def _note(tab: Tab, player: str, table: OpenPlay, assessor: Assessor) -> None:
    marks, coach = assessor.marks, assessor.coach
    stored = tab.session.store.plays.get(player, table.play.id)
    if marks and stored and _key(stored) == _key(table.play):
        judged = Judged(
            edition=EDITION,
            decisions=marks.decisions,
            accuracy=marks.percent,
            luck=marks.luck_word,
            coach=("won" if coach.won else "lost") if coach else "",
            habits={one.principle: round(1000 * one.cost) for one in marks.habits},
            examples=_examples(table, marks),
        )
        tab.session.amend(replace(stored, judged=judged), player)


def _examples(table: OpenPlay, marks: Marks) -> dict[str, int]:
    """Only from the line on the table."""
    found = ((x, next(examples(x, table.positions, table.moves), None)) for x in marks.habits)
    return {
        habit.principle: slip.index + slip.agreed
        for habit, slip in found
        if slip and slip.best_chance - slip.chance >= _WORTH_SHOWING and slip.score < _POOR
    }


def catch_up(tab: Tab, game: str) -> None:
    """Line up the plays that still lack their figures: newest first, and first of this game."""
    player = tab.session.player
    plays = tab.session.store.plays.headlines(player).values()
    ended = [one for one in plays if one.state in ("won", "lost") and UNCOUNTED not in one.marks]
    ended.sort(key=lambda one: (one.game != game, -one.when))
    unmarked = [one.id for one in ended if lacks_its_mark(one)]
    batches = [unmarked[first : first + _BATCH] for first in range(0, len(unmarked), _BATCH)]
    counts, unjudged = Counter[str](), list[str]()
    for one in ended if is_wanted(tab, player) else ():
        counts[one.game] += 1
        if counts[one.game] <= 2 * RECENT and one.judgement[0] < EDITION:
            unjudged.append(one.id)
    tab.backlog = [
        *(partial(_mark_wins, tab, player, batch) for batch in batches),
        *(partial(_judge_older, tab, player, one) for one in unjudged[:_MOST_AT_A_TIME]),
    ]


def lacks_its_mark(play: Headline) -> bool:
    """An old key does not say whether its win was without Undo."""
    return play.state == "won" and {CLEAN, NOT_CLEAN, HELPED}.isdisjoint(play.marks)


def _mark_wins(tab: Tab, player: str, ids: Sequence[str]) -> Job[None]:
    tab.session.store.plays.fetch((player, one) for one in ids)
    return _store_again(tab, player, ids)


def _store_again(tab: Tab, player: str, ids: Sequence[str]) -> Job[None]:
    for one in ids:
        if play := tab.session.store.plays.get(player, one):
            tab.session.amend(play, player)
        yield 0


def _judge_older(tab: Tab, player: str, play_id: str) -> Job[None]:
    tab.session.store.plays.fetch([(player, play_id)])
    return _judge(tab, player, play_id)
