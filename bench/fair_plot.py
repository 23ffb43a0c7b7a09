"""The calibration plot in docs/fair.md: a panel for each game."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

PLOT = Path(__file__).parents[1] / "docs" / "calibration.svg"
Point = tuple[float, float, float]  # The chance that was given, the share won, and its error.

_SIDE, _STEP = 170, 222
_TOLERANCE = 0.05


def _at(said: float, won: float) -> str:
    return f"{_SIDE * said:.1f} {_SIDE * (1 - max(0, min(won, 1))):.1f}"


def _panel(name: str, points: Sequence[Point]) -> Iterator[str]:
    near, far = _TOLERANCE, 1 - _TOLERANCE
    band = (0, 0), (0, near), (far, 1), (1, 1), (1, far), (near, 0)
    yield f'<text y="-8" font-weight="bold">{name}</text>'
    yield f'<polygon points="{" ".join(_at(*corner) for corner in band)}" fill="#dde6ec"/>'
    yield f'<rect width="{_SIDE}" height="{_SIDE}" fill="none" stroke="#888"/>'
    for share in (0, 0.5, 1):
        across, up, label = _SIDE * share, _SIDE * (1 - share), f"{100 * share:.0f}"
        yield f'<text x="{across}" y="{_SIDE + 16}" text-anchor="middle">{label}</text>'
        yield f'<text x="-5" y="{up}" dy="5" text-anchor="end">{label}</text>'
    for said, won, error in points:
        bar = f"M{_at(said, won - 2 * error)}L{_at(said, won + 2 * error)}"
        yield f'<path d="{bar}" stroke="#0072b2" stroke-width="1.5"/>'
        yield f'<circle transform="translate({_at(said, won)})" r="3.5" fill="#0072b2"/>'


def plot(games: Mapping[str, Sequence[Point]]) -> Iterator[str]:
    yield '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 700" font-family="sans-serif" font-size="14">'  # noqa: E501
    yield '<rect width="700" height="700" fill="white"/>'
    yield '<text x="370" y="688" text-anchor="middle">The chance that a plan was given (%)</text>'
    yield '<text transform="translate(20 340) rotate(-90)" text-anchor="middle">Won (%)</text>'
    for index, (name, points) in enumerate(games.items()):
        row, column = divmod(index, 3)
        yield f'<g transform="translate({64 + _STEP * column} {30 + _STEP * row})">'
        yield from _panel(name, points)
        yield "</g>"
    yield "</svg>\n"
