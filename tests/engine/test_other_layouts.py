"""Layouts as other programs write them, and as people copy them from a screen."""

import re
import shutil
import subprocess
from itertools import zip_longest

import pytest

from stinger import PositionError, deal, play_moves, read_position, read_positions
from stinger.engine import misreadings as why
from stinger.engine.misreadings import OnLine
from stinger.engine.notation import read_moves
from stinger.engine.rules import GAMES
from tests.positions import random_game

START = deal("freecell", 617)
LATER = play_moves(START, *["8a", "8b", "8c", "87", "a2", "c2", "8d", "8h"])
KLONDIKE = deal("klondike", 1)


def refusal(text, *arguments, **options):
    with pytest.raises(PositionError) as raised:
        read_position(text, *arguments, **options)
    return raised.value.fact


def pile_lines(here):
    return "\n".join(" ".join(map(str, pile)) for pile in here.piles)


def screen(here, gap="", between=" ", width=0, ten="T"):
    """The rows of the screen, under any cards that are in cells or at home."""
    above = [line for line in str(here).splitlines()[1:] if re.match("[A-Z].*[CDHS]\\b", line)]
    rows = (
        between.join((str(card or gap).replace("T", ten)).rjust(width) for card in row).rstrip()
        for row in zip_longest(*here.piles)
    )
    return "\n".join([*above, *rows])


def as_markdown(here):
    rows = [f"| {row} |" for row in screen(here, between=" | ").splitlines()]
    return "\n".join(["|1|2|3|4|5|6|7|8|", "|--" * 8 + "|", *rows])


AS_COPIED = {
    "piles": pile_lines,
    "piles with tens": lambda here: pile_lines(here).replace("T", "10"),
    "piles after colons": lambda here: re.sub("(?m)^", ": ", pile_lines(here)),
    "piles indented": lambda here: re.sub("(?m)^", "\t", pile_lines(here)),
    "numbered piles": lambda here: str(here).partition("\n")[2],
    "fc-solve's labels": lambda here: f"Founds: H-0 C-0 D-0 S-0\nFC: - -\n{pile_lines(here)}",
    "rows": screen,
    "rows with tens": lambda here: screen(here, ten="10"),
    "rows lined up": lambda here: screen(here, width=3, ten="10"),
    "rows with commas": lambda here: screen(here, between=", "),
    "rows with signs": lambda here: screen(here).lower().translate(str.maketrans("cdhs", "♣♦♥♠")),
    "rows after colons": lambda here: re.sub("(?m)^", ": ", screen(here)),
    "rows in a letter": lambda here: f"FreeCell Game #617\n\n{screen(here)}\n\nIs it lost?",
    "rows quoted": lambda here: re.sub("(?m)^", "> ", screen(here)),
    "rows spaced out": lambda here: screen(here).replace("\n", "\r\n\r\n"),
    "rows of a named game": lambda here: f"Game: FreeCell\n{screen(here)}",
    "rows under numbers": lambda here: f"1  2  3  4  5  6  7  8\n{screen(here)}",
    "rows in Markdown": as_markdown,
}


@pytest.mark.parametrize("copy", AS_COPIED.values(), ids=AS_COPIED)
def test_a_freecell_deal_as_it_is_copied(copy):
    starts = [deal("freecell", number) for number in range(1, 13)]
    assert [read_position(copy(start), likely=GAMES["yukon"]) for start in starts] == starts


@pytest.mark.parametrize("copy", [pile_lines, screen])
def test_a_file_of_freecell_deals(copy):
    starts = [deal("freecell", number) for number in range(1, 8)]
    assert read_positions("\n\n".join(map(copy, starts))) == starts


@pytest.mark.parametrize(
    "style",
    [{"gap": "-"}, {"gap": "--"}, {"between": "\t"}, {"between": ","}, {"width": 3, "ten": "10"}],
    ids=str,
)
def test_rows_with_gaps_are_read_truly_or_refused(style):
    played = [random_game("freecell", number, 5 + number)[0][-1] for number in range(1, 41)]
    read = 0
    for here in played:
        try:
            assert read_position(screen(here, **style)) == here
            read += 1
        except PositionError:
            assert not all(here.piles)  # Nothing marks the place of an empty pile.
            assert "gap" not in style
    assert read > 30


def test_rows_whose_gaps_are_closed_up_are_refused():
    played = [random_game("freecell", number, 12)[0][-1] for number in range(1, 41)]
    assert any(max(map(len, here.piles)) == 8 for here in played)  # As many rows as piles.
    for here in played:
        assert isinstance(refusal(re.sub(" +", " ", screen(here))).why, why.ShortRow)


def test_piles_a_line_each_are_never_taken_for_rows():
    for number in range(1, 41):
        for here in random_game("freecell", number, 60)[0][::10]:
            text = re.sub(r"(?m)^Game.*|^\d: ", "", re.sub(r"(?m)^\d:$", "-", str(here)))
            sizes = [len(pile) for pile in here.piles]
            if sizes[0] == 8 and sizes == sorted(sizes, reverse=True):  # They could be rows.
                assert isinstance(refusal(text).why, why.ShortRow)
            else:
                assert read_position(text) == here


@pytest.mark.parametrize(
    ("old", "new", "fact"),
    [
        ("9D", "9X", OnLine(3, why.NotACard("9X"))),
        ("9D ", "", OnLine(3, why.ShortRow(8))),
        ("9D", "7D", OnLine(3, why.AlreadyGiven(1), "7D")),
        (" 4H", "", OnLine(1, why.MissingCards((START.piles[3][-1],)))),
    ],
)
def test_a_slip_in_the_rows_is_named_with_its_line(old, new, fact):
    assert refusal(screen(START).replace(old, new)) == fact


def test_fc_solves_empty_cells_keep_their_places():
    head = "Foundations: H-A C-0 D-0 S-0 \nFreecells:      2S      KH\n"
    assert read_position(head + re.sub("(?m)^", ": ", pile_lines(LATER))) == LATER


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="fc-solve is not installed.")
@pytest.mark.parametrize("number", [3, 617])
def test_all_that_fc_solve_writes_of_a_game(number):
    start = deal("freecell", number)

    def written(*options):
        command, board = ["fc-solve", "-l", "lg", *options, "-"], pile_lines(start) + "\n"
        return subprocess.run(
            command, input=board, capture_output=True, text=True, check=True
        ).stdout

    states = read_positions(written("-p", "-t", "-sam"))
    assert (states[0], states[-1].won) == (start, True)
    assert read_positions(written("-p")) == read_positions(written()) == states
    for notation in ("-sn", "-snx"):
        moves = read_moves(written("-m", notation).split("\n\n")[1], start)
        assert (len(moves), play_moves(start, *moves).won) == (len(states) - 1, True)


@pytest.mark.parametrize("draws", [0, 1, 3, 24])
def test_a_talon_between_arrows_follows_the_waste_from_its_top(draws):
    here = play_moves(KLONDIKE, *["draw"] * draws)
    talon = " ".join(map(str, ["Talon:", *here.waste[::-1], "==>", *here.stock, "<=="]))
    piles = re.sub(r"(?m)^\d", "", str(here)[str(here).index("1:") :])
    assert read_position(f"Foundations: H-0 C-0 D-0 S-0\n{talon}\n{piles}", "klondike") == here


def digits(start):
    rows = (pile[row] for row in range(7) for pile in start.piles[row:])
    return "".join(f"{card.rank:02}{card.suit + 1}" for card in (*rows, *start.stock))


@pytest.mark.parametrize(
    "retype",
    [
        str,
        lambda text: f'Try this:\n"{text}"\nGood luck',
        lambda text: f"Game: klondike\n{text}",
        lambda text: " ".join(re.findall("...", text)),
        lambda text: f"{text[:80]}\n{text[80:]}",
    ],
)
def test_a_klondike_deal_in_digits(retype):
    assert read_position(retype(digits(KLONDIKE)), likely=KLONDIKE.rules) == KLONDIKE


def test_digits_for_either_draw_and_digits_that_are_no_deal():
    text = digits(KLONDIKE)
    assert text.startswith("123073")  # The Queen of hearts on pile 1, the 7 of hearts under 2.
    assert read_positions(f"{text}\n{text}", "klondike-3") == [deal("klondike-3", 1)] * 2
    assert refusal(text) == why.GameNotNamed((GAMES["klondike"], GAMES["klondike-3"]))
    assert refusal(text[:-1]) == OnLine(1, why.MiscountedDigits(155))
    assert refusal(text + "011") == OnLine(1, why.MiscountedDigits(159))
    assert refusal("145" + text[3:]) == OnLine(1, why.NotACard("145"))
    assert refusal("073" + text[3:]) == OnLine(1, why.AlreadyGiven(1), "7H")


def test_a_fresh_layout_is_of_the_games_that_deal_it_so():
    text = re.sub(r"Game:.*\n|\d: ", "", str(deal("yukon", 1)))
    fitting = why.GameNotNamed((GAMES["yukon"], GAMES["russian"]))
    assert refusal(text, likely=GAMES["dragon"]) == fitting
