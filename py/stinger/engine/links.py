"""Writing links that open a deal or a position, to follow the site's address."""

from collections.abc import Sequence
from urllib.parse import quote

from stinger.engine.moves import Move


def link_to(game: str, *, deal: str = "", position: str = "", moves: Sequence[Move] = ()) -> str:
    """A link to a game, its numbered `deal` or the text of a `position`, after some moves.

    The long parts follow `#`, which never reaches the server: GitHub Pages refuses long queries.
    """
    query = f"?game={game}" + (f"&deal={deal}" if deal else "")
    fragment = [f"position={quote(position)}"] if position else []
    if moves:
        fragment.append(f"moves={','.join(map(str, moves))}")
    return f"{query}#{'&'.join(fragment)}" if fragment else query


def puzzle_link(game: str, puzzle_id: str) -> str:
    return f"{link_to(game)}&puzzle={puzzle_id}"
