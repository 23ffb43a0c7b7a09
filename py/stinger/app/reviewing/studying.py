"""Looking a play over, and keeping what was found: a count of its mistakes, and puzzles."""

from dataclasses import replace
from typing import NamedTuple

from stinger.app.tab import Tab
from stinger.coach.review.findings import Findings
from stinger.coach.review.reviewer import Reviewer
from stinger.engine.moves import Line
from stinger.keep.open_play import OpenPlay, read_line, write_line
from stinger.keep.plays import Play
from stinger.keep.puzzles import Puzzle, Puzzles
from stinger.solver.effort import Job
from stinger.words.review import tell_key_moment
from stinger.words.sentence import Sentence

_MOST_STUDIES = 8
_PUZZLES_A_PLAY = 3


_Key = tuple[str, Line, int, tuple[str, ...]]


class Study(NamedTuple):
    """A review of one play, which the player and the background share."""

    reviewer: Reviewer
    job: Job[object]
    overview: Line  # The line that stands, and after it any moves that were undone.


class _Studies(dict[_Key, Study]):
    pass


def _key(table: OpenPlay) -> _Key:
    return table.play.id, table.moves, table.cursor, table.play.lines


def study_of(tab: Tab, table: OpenPlay) -> Study:
    studies = tab.state(_Studies)
    # A job that raised, as when a game's data could not be fetched, has to start again.
    if (study := studies.get(_key(table))) is None or study.reviewer.broke_off:
        line = table.line_that_stands()
        # After Restart no line is on the table.
        on_table = table.moves or next(table.each_line(), ())
        overview = on_table if on_table[: len(line)] == line else line
        taken = table.play.help
        helped = bool(taken.hints or taken.shown_moves or taken.reveals or taken.rewinds)
        reviewer = Reviewer(table.positions[0], line, table.each_line(), overview, helped=helped)
        study = studies[_key(table)] = Study(reviewer, reviewer.work(), overview)
        if len(studies) > _MOST_STUDIES:
            del studies[next(iter(studies))]
    return study


def look_over(tab: Tab, player: str, play: Play) -> None:
    """Called once a play is won or given up, or when one that was missed is reviewed."""
    if table := tab.session.store.plays.open(player, play.id):
        tab.chores.append(_count(tab, player, play, study_of(tab, table)))


def _count(tab: Tab, player: str, play: Play, study: Study) -> Job[None]:
    yield from study.job
    findings, stored = study.reviewer.findings, tab.session.store.plays.get(player, play.id)
    if findings.done and stored:
        tab.session.amend(replace(stored, mistakes=len(findings.mistakes)), player)
        _keep_puzzles(tab, player, findings, read_line(play.given))


def _keep_puzzles(tab: Tab, player: str, findings: Findings, given: Line) -> None:
    """Of the player's own mistakes, which those among a link's moves are not."""
    store, name = tab.session.store, f"puzzles/{player}"
    own = [one for one in findings.mistakes if given[: len(one.path)] != one.path]
    gravest = [moment for moment in findings.by_importance if moment in own]
    puzzles = [
        Puzzle(
            position=str(harm.spot.position),
            stock_seen=harm.spot.stock_seen,
            mistake=str(harm.move),
            better=write_line(harm.better),
            found=str(tab.session.moment.today),
        )
        for harm in (moment.harm for moment in gravest[:_PUZZLES_A_PLAY])
    ]
    if puzzles:
        store.put(name, store.get(name, Puzzles).holding(*puzzles))


def key_moment(tab: Tab) -> list[Sentence]:
    """Of the won play on the table, once it has been looked over."""
    study = tab.state(_Studies).get(_key(tab.table))
    return (
        tell_key_moment(study.reviewer.findings) if study and study.reviewer.findings.done else []
    )
