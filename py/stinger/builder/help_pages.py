"""Each game's help and the credits, in every language, made from the sources in static/help/."""

import json
import posixpath
import tomllib
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from babel.numbers import format_decimal, format_percent

from stinger import __version__
from stinger.builder.examples import find_example
from stinger.builder.languages import Language, speaking
from stinger.builder.sources import PACKAGE, ROOT
from stinger.builder.templates import article, render
from stinger.builder.tips import tips
from stinger.engine.cards import SUIT_LETTERS
from stinger.engine.position import place_of
from stinger.engine.rules import GAMES, Build, Family, Fill, Leave, Rules
from stinger.words.language import _
from stinger.words.names import game_name

WINNABILITY = PACKAGE / "data" / "winnability.json"
STRENGTH = PACKAGE / "data" / "fair" / "strength.json"
SUMMARIES = ROOT / "static" / "help" / "summaries.toml"
CREDITS = ROOT / "static" / "help" / "credits.json"


class Address(NamedTuple):
    """Where a page is, and the way from it to the rest of the site."""

    name: str  # Its path within its language's folder.
    language: Language

    @property
    def path(self) -> str:
        return self.language.folder + self.name

    @property
    def root(self) -> str:
        return "../" * self.path.count("/")

    def link_to_table(self, **query: object) -> str:
        """An English page is also the one for every language that we lack, so it names none."""
        query |= {"lang": self.language.tag} if self.language.catalogue else {}
        return f"{self.root or './'}?{urlencode(query)}".removesuffix("?")

    def link_to_translation(self, language: Language) -> str:
        return posixpath.relpath(f"/{language.folder}{self.name}", f"/{self.path}/..")


class Page(NamedTuple):
    address: Address
    title: str
    description: str
    markdown: str  # Still in English.
    values: dict[str, str]  # For the {names} in it.


def help_pages(languages: Sequence[Language]) -> dict[str, str]:
    """The HTML of each page, by its path in the site."""
    html: dict[str, str] = {}
    for language in languages:
        with speaking(language):
            html |= {page.address.path: _framed(page, languages) for page in pages(language)}
    return html


def pages(language: Language) -> Iterator[Page]:
    yield from (_guide(rules, language) for rules in GAMES.values())
    yield _credits(language)


def summaries() -> dict[str, str]:
    """Each game in a line of English, by its id."""
    lines = tomllib.loads(SUMMARIES.read_text(encoding="utf-8"))
    return {game: lines[game] for game in GAMES}


def _framed(page: Page, languages: Sequence[Language]) -> str:
    address = page.address
    return render(
        "page.html",
        language=address.language,
        root=address.root,
        home=address.link_to_table(),
        translations=[(other, address.link_to_translation(other)) for other in languages],
        title=page.title,
        description=page.description,
        article=article(page.markdown, **page.values),
    )


def _guide(rules: Rules, language: Language) -> Page:
    address = Address(f"help/{rules.id}.html", language)
    game, example, lines = game_name(rules), find_example(rules), summaries()
    markdown = render(
        f"{rules.id}.md",
        game=game,
        rules=rules,
        singly=rules.cards_leave is Leave.SINGLY,
        in_suit=rules.builds is Build.IN_SUIT,
        any_card_fills=rules.empty_pile_takes is Fill.ANY_CARD,
        free_cells=rules.family is Family.FREECELL,
        spider=rules.family is Family.SPIDER,
        example=example,
        tips=tips(rules),
        suits=SUIT_LETTERS,
        link=lambda **query: address.link_to_table(game=rules.id, **query),
        others=[(o.id, game_name(o), _(lines[o.id])) for o in GAMES.values() if o != rules],
    )
    title = _("How to play {game}: solitaire rules and strategy").format(game=game)
    description = _("Learn {game}: the set-up, the rules, tips and your chances. {summary}")
    values = {
        "game": game,
        "source": place_of(example.position, example.group[0]),
        "target": place_of(example.position, example.parent),
        "example_link": address.link_to_table(game=rules.id, deal=example.number),
        **(_figures(rules, language) if rules.hides_cards else {}),
    }
    summary = _(lines[rules.id])
    return Page(address, title, description.format(game=game, summary=summary), markdown, values)


def _figures(rules: Rules, language: Language) -> dict[str, str]:
    survey, strength = (json.loads(path.read_bytes())[rules.id] for path in (WINNABILITY, STRENGTH))
    # Rounded down, so that it never claims more than was proved.
    winnable = 1000 * survey["winnable"] // survey["deals"] / 1000
    return {
        "surveyed": format_decimal(survey["deals"], locale=language.locale),
        "winnable": format_percent(winnable, locale=language.locale, decimal_quantization=False),
        "fair": format_percent(strength["won"] / strength["deals"], locale=language.locale),
    }


def _credits(language: Language) -> Page:
    address = Address("credits.html", language)
    projects = json.loads(CREDITS.read_bytes())
    values = {
        "version": __version__,
        "licence": f"{address.root}licences/stinger.txt",
        "pysolfc": "https://pysolfc.sourceforge.io/",
        "home": address.link_to_table(),
    }
    description = _("The software and artwork that Stinger is made with, and their licences.")
    markdown = render("credits.md", credits=projects, root=address.root)
    return Page(address, _("Credits"), description, markdown, values)
