"""Looking a play over, and keeping what was found: a count of its mistakes, and puzzles."""

from dataclasses import replace
from typing import NamedTuple

from stinger.app import judging
from stinger.app.coaching.watching import verdict_on_show
from stinger.app.tab import Tab
from stinger.coach.comparing import told_apart_by
from stinger.coach.puzzles import is_one_idea
from stinger.coach.review.findings import Findings
from stinger.coach.review.reviewer import Reviewer
from stinger.engine.moves import Line
from stinger.keep.open_play import OpenPlay, read_line, write_line
from stinger.keep.plays import Play
from stinger.keep.puzzles import Puzzle, Puzzles
from stinger.solver import Verdict
from stinger.solver.effort import Job

_MOST_STUDIES = 8
_PUZZLES_A_PLAY = 3


_Key = tuple[str, Line, int, tuple[str, ...], bool]


class Study(NamedTuple):
    """A review of one play, which the player and the background share."""

    reviewer: Reviewer
    job: Job[object]
    overview: Line  # The line that stands, and after it any moves that were undone.


class _Studies(dict[_Key, Study]):
    pass


def _is_over(tab: Tab, play: Play) -> bool:
    """Until then, the coach's game of its deal would give cards away."""
    on_table = play.id == tab.session.play.id and not tab.trip
    return bool(play.win or play.given_up) or (
        on_table and verdict_on_show(tab) is Verdict.UNWINNABLE
    )


def study_of(tab: Tab, table: OpenPlay, player: str = "") -> Study:
    studies, play, player = tab.state(_Studies), table.play, player or tab.session.player
    assessed = judging.is_wanted(tab, player) and _is_over(tab, play)
    key = play.id, table.moves, table.cursor, play.lines, assessed
    # A job that raised, as when a game's data could not be fetched, has to start again.
    if (study := studies.get(key)) is None or study.reviewer.broke_off:
        line = table.line_that_stands()
        # After Restart no line is on the table.
        on_table = table.moves or next(table.each_line(), ())
        overview = on_table if on_table[: len(line)] == line else line
        taken = table.play.help
        helped = bool(taken.hints or taken.shown_moves or taken.reveals or taken.rewinds)
        assessor = judging.assessor_of(tab, player, table) if assessed else None
        lines = line, table.each_line(), overview
        reviewer = Reviewer(table.positions[0], *lines, helped=helped, assessor=assessor)
        study = studies[key] = Study(reviewer, reviewer.work(), overview)
        if len(studies) > _MOST_STUDIES:
            del studies[next(iter(studies))]
    return study


def look_over(tab: Tab, player: str, play: Play) -> None:
    """Called once a play is won or given up, or when one that was missed is reviewed."""
    if table := tab.session.store.plays.open(player, play.id):
        tab.chores.append(_count(tab, player, play, study_of(tab, table, player)))


def find_puzzles(tab: Tab, table: OpenPlay) -> None:
    """In a game that is still under way, so that a mistake can be tried again once it is seen."""
    tab.chores.append(_puzzles_of(tab, tab.session.player, table.play, study_of(tab, table)))


def _puzzles_of(tab: Tab, player: str, play: Play, study: Study) -> Job[None]:
    yield from study.job
    if study.reviewer.findings.done and tab.session.store.plays.get(player, play.id):
        _keep_puzzles(tab, player, study.reviewer.findings, read_line(play.given))


def _count(tab: Tab, player: str, play: Play, study: Study) -> Job[None]:
    yield from _puzzles_of(tab, player, play, study)
    findings, stored = study.reviewer.findings, tab.session.store.plays.get(player, play.id)
    if findings.done and stored:
        tab.session.amend(replace(stored, mistakes=len(findings.mistakes)), player)


def _keep_puzzles(tab: Tab, player: str, findings: Findings, given: Line) -> None:
    """Of the player's own mistakes, which those among a link's moves are not."""
    store, name = tab.session.store, f"puzzles/{player}"
    own = [one for one in findings.clear_errors if given[: len(one.path)] != one.path]
    harms = (one.harm for one in findings.by_importance if one in own)
    gravest = [harm for harm in harms if is_one_idea(told_apart_by(harm.spot, harm.better))]
    puzzles = [
        Puzzle(
            position=str(harm.spot.position),
            stock_seen=harm.spot.stock_seen,
            mistake=str(harm.move),
            way_on=write_line(harm.way_on),
            better=write_line(told_apart_by(harm.spot, harm.better)),
            found=str(tab.session.moment.today),
        )
        for harm in gravest[:_PUZZLES_A_PLAY]
    ]
    if puzzles:
        store.put(name, store.get(name, Puzzles).holding(*puzzles))
