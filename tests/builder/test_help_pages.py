import json
import re
from xml.etree import ElementTree as ET

import pytest

from stinger.builder import help_pages as module
from stinger.builder.examples import find_example
from stinger.builder.help_pages import help_pages
from stinger.builder.languages import ENGLISH
from stinger.builder.tips import tips
from stinger.engine.moves import Move, play
from stinger.engine.position import hidden_cards, place_of
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.solver import Verdict, solve
from tests.positions import SPIDERS

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def pages():
    return help_pages([ENGLISH])


def article(pages, game):
    """Parsed strictly, so that a tag left open by a template fails."""
    (markup,) = re.findall("<article.*?</article>", pages[f"help/{game}.html"], re.DOTALL)
    return ET.fromstring(markup)


def words(element):
    return " ".join("".join(element.itertext()).split())


def test_each_game_has_a_page_with_its_own_title_and_description(pages):
    assert list(pages) == [*(f"help/{game}.html" for game in GAMES), "credits.html"]
    for pattern in ("<title>(.+)</title>", '<meta name="description" content="(.+)">'):
        assert len({re.search(pattern, page)[1] for page in pages.values()}) == len(pages)


@every_game
def test_a_guide_opens_with_its_own_game_and_names_no_other_until_the_end(pages, game):
    guide = article(pages, game)
    assert guide[0].tag == "h1"
    text = " ".join(map(words, guide[:-1])).replace(GAMES[game].name, "")
    assert not [rules.name for rules in GAMES.values() if rules.name in text]
    assert len(guide.find("ol")) >= 4
    assert not re.search(r"\*\*|#|\]\(|[{}]", text), "some Markdown was not rendered"


@every_game
def test_links_lead_to_the_game_its_lesson_and_the_other_games(pages, game):
    assert {link.get("href") for link in article(pages, game).iter("a")} == {
        f"../?game={game}",
        f"../?game={game}&learn=1",
        f"../?game={game}&deal={find_example(GAMES[game]).number}",
        *(f"{other}.html" for other in GAMES if other != game),
    }


@every_game
def test_nothing_breaks_a_strict_content_policy_or_clashes_with_the_table(pages, game):
    markup = ET.tostring(article(pages, game), encoding="unicode")
    assert not re.search(r"<script|<style|\s(style|on\w+|id)=", markup)


@pytest.mark.parametrize(
    ("phrase", "games"),
    [
        (
            "Build down in alternating colours",
            {"chinese", "yukon", "klondike", "klondike-3", "freecell"},
        ),
        ("Build down in suit", {"scorpion-head", "scorpion", "wasp", "dragon", "russian"}),
        ("An empty pile takes any", {"wasp", "dragon", "freecell", *SPIDERS}),
        ("A cell holds one card", {"scorpion-head", "freecell"}),
        ("The reserve is dealt once", {"chinese", "scorpion", "wasp"}),
        ("A finished run leaves", {"scorpion-head", "scorpion", "wasp", *SPIDERS}),
        ("to deal a row", {*SPIDERS}),
        ("one pack of 52", {*GAMES} - {*SPIDERS}),
        ("to draw a card", {"klondike"}),
        ("to draw three cards", {"klondike-3"}),
    ],
)
def test_each_game_is_given_its_own_rules(pages, phrase, games):
    assert {game for game in GAMES if phrase in words(article(pages, game))} == games


@every_game
def test_the_picture_shows_the_deal_that_it_links_to(pages, game):
    position = deal(game, find_example(GAMES[game]).number)
    hidden = hidden_cards(position)
    face_up = [card for pile in position.piles for card in pile if card not in hidden]
    faces = article(pages, game).iterfind("figure/svg/g[@data-suit]")
    assert [face.findtext("text").replace("10", "T") + face.get("data-suit") for face in faces] == [
        str(card) for card in face_up
    ]


@every_game
def test_the_pictured_move_is_legal_and_keeps_the_win(game):
    _, position, group, parent = find_example(GAMES[game])
    source = place_of(position, group[0]) if position.rules.has_twins else ""
    after = play(position, Move(group[0].face, place_of(position, parent), source))
    assert (parent, *group) in [pile[-1 - len(group) :] for pile in after.piles]
    assert solve(after, shorten=False).verdict is Verdict.WINNABLE


def test_the_figures_are_the_measured_ones_and_claim_no_more_than_was_proved(tmp_path, monkeypatch):
    measured = {
        "WINNABILITY": {"deals": 3000, "winnable": 2999},
        "STRENGTH": {"deals": 1000, "won": 417},
    }
    for name, figures in measured.items():
        (tmp_path / name).write_text(json.dumps(dict.fromkeys(GAMES, figures)))
        monkeypatch.setattr(module, name, tmp_path / name)
    text = words(article(help_pages([ENGLISH]), "wasp"))
    assert re.findall(r"[\d.]+%|\d+,\d+", text) == ["3,000", "99.9%", "42%"]


@every_game
def test_a_principles_picture_shows_the_cards_that_it_moves_and_no_gain_is_none(game):
    for tip in tips(GAMES[game]):
        assert tip.lit <= {card for pile in tip.piles for card in pile.cards}, tip.name
        assert "about 0 " not in tip.worth
