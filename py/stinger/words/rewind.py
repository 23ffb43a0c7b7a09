"""What is proved about where a game was lost, and no more."""

from collections.abc import Sequence

from stinger.coach.rewind import Turn
from stinger.engine.moves import Line, Move
from stinger.engine.position import Position, hidden_cards
from stinger.words.language import _
from stinger.words.moves import move_label
from stinger.words.sentence import Sentence, say


def tell_loss(turn: Turn, positions: Sequence[Position], moves: Line) -> list[Sentence]:
    """For a game in which some position is proved lost."""
    if turn.lost == 0:
        return [say(_("This deal could never be won."))]
    if turn.certain:
        move = move_label(positions[turn.winnable], moves[turn.winnable])
        return [say(_("Move {number} lost the game: {move}."), number=str(turn.lost), move=move)]
    if turn.winnable < 0:
        could = say(_("I don’t know whether this deal could ever be won."))
    elif turn.winnable == 0:
        could = say(_("The game could be won at the start."))
    else:
        could = say(_("The game could be won after move {number}."), number=str(turn.winnable))
    lost = _("It was lost by move {number}, but I don’t know which move to blame.")
    return [could, say(lost, number=str(turn.lost))]


def tell_kept_the_win(position: Position, move: Move) -> Sentence:
    hidden = _("As the hidden cards lay, this would have kept the win: {move}.")
    message = hidden if hidden_cards(position) else _("This would have kept the win: {move}.")
    return say(message, move=move_label(position, move))


def tell_rewound() -> Sentence:
    return say(_("Try another way from here. Redo has the moves that were taken back."))


def tell_no_loss() -> Sentence:
    return say(_("Giving it up does not count as a loss."))
