"""A search of the engine's own moves, which leaves nothing out."""

from stinger import legal_moves, play_moves


def is_winnable(start, most):
    """No card goes home by itself. None if that takes more than so many layouts."""
    met, waiting = set(), [start]
    while waiting and len(met) < most:
        here = waiting.pop()
        if here.won:
            return True
        faces = (tuple(card.face for card in pile) for pile in here.piles)
        piles = tuple(sorted(zip(faces, here.face_down, strict=True)))
        if (key := (piles, frozenset(here.cells))) not in met:
            met.add(key)
            moves = sorted(legal_moves(here), key=lambda move: move.to == "f")
            waiting += [play_moves(here, move) for move in moves]
    return None if waiting else False
