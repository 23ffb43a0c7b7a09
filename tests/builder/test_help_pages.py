import json
import re
from xml.etree import ElementTree as ET

import pytest

from stinger.builder import help_pages as module
from stinger.builder.help_pages import find_example, help_pages
from stinger.engine.moves import Move, play
from stinger.engine.position import hidden_cards, place_of
from stinger.engine.rules import GAMES
from stinger.engine.shuffle import deal
from stinger.solver import Verdict, solve

HEAD = '<link rel="icon" href="../icon.svg">'
every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def pages():
    return help_pages(HEAD)


def article(pages, game):
    """Parsed strictly, so that a tag left open by a template fails."""
    (markup,) = re.findall(
        '<article class="help">.*?</article>', pages[f"help/{game}.html"], re.DOTALL
    )
    return ET.fromstring(markup)


def words(element):
    return " ".join("".join(element.itertext()).split())


def test_each_game_has_a_page_with_its_own_title_and_description(pages):
    assert list(pages) == [f"help/{game}.html" for game in GAMES]
    for pattern in ("<title>(.+)</title>", '<meta name="description" content="(.+)">'):
        assert len({re.search(pattern, page)[1] for page in pages.values()}) == len(GAMES)
    assert all(HEAD in page.partition("</head>")[0] for page in pages.values())


@every_game
def test_the_article_holds_the_whole_guide(pages, game):
    guide = article(pages, game)
    assert (guide[0].tag, guide[0].text) == ("h1", f"How to play {GAMES[game].name}")
    assert [heading.text for heading in guide.iter("h2")] == [
        "The goal",
        "The set-up",
        "The rules",
        "How to win",
        "Strategy tips",
        "Questions and answers",
        "Related games",
    ]
    assert len(guide.find("ol")) >= 5
    assert not re.search(r"\*\*|#|\]\(", words(guide)), "some Markdown was not rendered"


@every_game
def test_links_lead_to_the_game_and_to_its_relatives(pages, game):
    assert {link.get("href") for link in article(pages, game).iter("a")} == {
        f"../?game={game}",
        f"../?game={game}&deal={find_example(GAMES[game]).number}",
        *(f"{other}.html" for other in GAMES if other != game),
    }


@every_game
def test_nothing_breaks_a_strict_content_policy_or_clashes_with_the_table(pages, game):
    assert not re.search(r"<script|<style|\s(style|on\w+|id)=", pages[f"help/{game}.html"])


@pytest.mark.parametrize(
    ("phrase", "games"),
    [
        ("Build down in alternating colours", {"chinese"}),
        ("Build down in suit", {"scorpion-head", "scorpion", "wasp", "dragon"}),
        ("An empty pile takes only a King", {"scorpion-head", "chinese", "scorpion"}),
        ("A cell holds one card", {"scorpion-head"}),
        ("The reserve is dealt once", {"chinese", "scorpion", "wasp"}),
        ("a Finish button", {"chinese", "dragon"}),
    ],
)
def test_each_game_is_given_its_own_rules(pages, phrase, games):
    assert {game for game in GAMES if phrase in words(article(pages, game))} == games


@every_game
def test_the_picture_shows_the_deal_that_it_links_to(pages, game):
    position = deal(game, find_example(GAMES[game]).number)
    picture = article(pages, game).find("figure/svg")
    hidden = hidden_cards(position)
    face_up = [card for pile in position.piles for card in pile if card not in hidden]
    assert [text.text for text in picture.iterfind("g/text")] == [c.label[:-1] for c in face_up]
    assert len(picture.findall(".//rect[@class='help-back']")) == len(hidden)
    assert f"Pile 7 has 7 cards, {position.face_down[6] or 'none'} face" in picture.get(
        "aria-label"
    )


@every_game
def test_the_pictured_move_is_legal_and_keeps_the_win(game):
    _, position, group, parent = find_example(GAMES[game])
    after = play(position, Move(group[0], place_of(position, parent)))
    assert (parent, *group) in [pile[-4:] for pile in after.piles]
    assert solve(after, shorten=False).verdict is Verdict.WINNABLE


def test_the_winnable_share_is_the_measured_one_rounded_down(tmp_path, monkeypatch):
    surveys = {g: {"deals": 3000, "winnable": 2999, "unwinnable": 0, "unknown": 1} for g in GAMES}
    surveys["wasp"] = {"deals": 2000, "winnable": 500, "unwinnable": 1500, "unknown": 0}
    monkeypatch.setattr(module, "WINNABILITY", tmp_path / "winnability.json")
    module.WINNABILITY.write_text(json.dumps(surveys))
    wasp, dragon = (words(article(help_pages(), game)) for game in ("wasp", "dragon"))
    assert "No. We gave our solver 2,000 shuffled deals of Wasp. It won 500, which is 25%" in wasp
    assert "It proved that 1,500 cannot be won" in wasp
    assert "undecided" not in wasp
    assert "We cannot promise that." in dragon
    assert "99.9% of them. It left 1 undecided." in dragon
