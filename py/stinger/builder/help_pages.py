"""The help page of each game, made from the Markdown and Jinja sources in static/help/."""

import json
import tomllib
from collections.abc import Iterator
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from markdown_it import MarkdownIt

from stinger.builder.grades import is_quickly_won
from stinger.builder.sources import PACKAGE, ROOT
from stinger.engine.cards import SUIT_LETTERS, Card
from stinger.engine.moves import legal_moves, play
from stinger.engine.position import PILE_NAMES, Pile, Position, place_of
from stinger.engine.rules import GAMES, Fill, Leave, Rules
from stinger.engine.shuffle import deal
from stinger.keep.catalogue import graded_deals

SOURCES = ROOT / "static" / "help"
WINNABILITY = PACKAGE / "data" / "winnability.json"


class Example(NamedTuple):
    """A real deal to picture, and a first move in it: `group` goes onto `parent`."""

    number: str
    position: Position
    group: Pile
    parent: Card


def help_pages(head: str = "") -> dict[str, str]:
    """The HTML of each page, by its path in the site. `head` is extra markup for every <head>."""
    templates = Environment(
        loader=FileSystemLoader(SOURCES),
        autoescape=select_autoescape(["html", "svg"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    surveys = json.loads(WINNABILITY.read_text(encoding="utf-8"))
    summaries = tomllib.loads((SOURCES / "summaries.toml").read_text(encoding="utf-8"))
    pages = {}
    for rules in GAMES.values():
        guide = templates.get_template(f"{rules.id}.md").render(
            rules=rules,
            singly=rules.cards_leave is Leave.SINGLY,
            any_card_fills=rules.empty_pile_takes is Fill.ANY_CARD,
            survey=surveys[rules.id],
            example=find_example(rules),
            place_of=place_of,
            suits=SUIT_LETTERS,
            games=GAMES,
            summaries=summaries,
        )
        pages[f"help/{rules.id}.html"] = templates.get_template("page.html").render(
            head=head,
            rules=rules,
            summary=summaries[rules.id],
            article=MarkdownIt("commonmark").render(guide),
        )
    return pages


def find_example(rules: Rules) -> Example:
    """The first Easy deal that can open with what marks these games: moving a buried card."""
    return next(
        example
        for number in graded_deals(rules.id, "easy")
        for example in _good_openings(number, deal(rules.id, number))
    )


def _good_openings(number: str, position: Position) -> Iterator[Example]:
    """Moves of three cards that keep the win, since a reader may well try the one we show."""
    piles = dict(zip(PILE_NAMES, position.piles, strict=True))
    for move in legal_moves(position):
        if move.card and move.to in piles:
            pile = piles[place_of(position, move.card)]
            group = pile[pile.index(move.card) :]
            if len(group) == 3 and is_quickly_won(play(position, move)):
                yield Example(number, position, group, parent=piles[move.to][-1])
