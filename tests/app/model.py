"""What the docs promise of plays, in the plainest terms. It shares nothing with the product."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date, timedelta


@dataclass(frozen=True)
class Victory:
    shown: bool
    late: bool
    at: int
    helped: bool
    moves: int
    seconds: int
    repeat: bool


@dataclass
class Game:
    game: str
    deal: str
    kind: str
    day: str = ""
    given: tuple = ()
    line: tuple = ()
    cursor: int = 0
    reached: set = field(default_factory=set)  # Every sequence of moves that was ever on the table.
    first_move_day: str = ""
    seconds: int = 0
    seconds_at_restart: int = 0
    helped: bool = False
    shown: bool = False
    reviewed: bool = False
    victory: Victory | None = None
    changes_of_mind: int = 0
    given_up_at: int = 0
    given_up_after_a_win: bool = False

    @property
    def given_up(self):
        return self.changes_of_mind % 2 == 1

    @property
    def unfinished(self):
        return bool(self.first_move_day) and not self.victory and not self.given_up

    @property
    def ended_at(self):
        return self.victory.at if self.victory else self.given_up_at if self.given_up else None

    def next_result(self, games, now):
        """When it would end, and whether these cards have been won before."""
        others = [one for one in games if one.game == self.game and one is not self]
        at = max([now, *(one.ended_at + 1 for one in others if one.ended_at)])
        return at, any(one.deal == self.deal and one.victory and not one.given for one in others)

    def give_up(self, games, now):
        if self.unfinished:
            self.given_up_at, self.given_up_after_a_win = self.next_result(games, now)
            self.changes_of_mind += 1

    def take_up(self):
        self.changes_of_mind += self.given_up

    def move(self, move):
        so_far = (*self.line[: self.cursor], move)
        if self.line[: len(so_far)] != so_far:
            self.line = so_far
        self.cursor += 1
        self.reached.add(so_far)

    def arrive(self, games, *, won, now, day):
        """After any move forward. Those that came with a link are not the player's."""
        if self.given and self.given[: self.cursor] == self.line[: self.cursor]:
            return
        self.take_up()
        self.helped |= self.reviewed and not self.victory
        self.first_move_day = self.first_move_day or day
        if won and not self.victory:
            late = bool(self.day) and self.first_move_day > self.day
            seconds = self.seconds - self.seconds_at_restart
            at, repeat = self.next_result(games, now)
            alike = [one for one in games if (one.game, one.deal) == (self.game, self.deal)]
            shown = any((one.victory or one).shown for one in alike)
            helped = any((one.victory or one).helped or one.reviewed for one in alike)
            self.victory = Victory(shown, late, at, helped, self.cursor, seconds, repeat)

    def absorb(self, other):
        """All but which line is on the table, of which the promise is that it is no shorter."""
        older, newer = sorted((self, other), key=lambda g: (g.changes_of_mind, g.given_up_at))
        played_on = newer.given_up and not older.given_up and not older.reached <= newer.reached
        self.given_up_at, self.given_up_after_a_win = newer.given_up_at, newer.given_up_after_a_win
        self.reviewed |= other.reviewed
        self.changes_of_mind = newer.changes_of_mind + played_on
        self.reached |= other.reached
        days = [game.first_move_day for game in (self, other) if game.first_move_day]
        self.first_move_day = min(days, default="")
        self.seconds = max(self.seconds, other.seconds)
        self.helped, self.shown = self.helped or other.helped, self.shown or other.shown
        late = bool(self.day) and self.first_move_day > self.day
        victories = [replace(game.victory, late=late) for game in (self, other) if game.victory]
        self.victory = min(victories, key=lambda won: (won.shown, won.repeat, won.at), default=None)


def take_in(ours, theirs):
    """Each is a device: by player, the games by their ids."""
    for player, games in deepcopy(theirs).items():
        for key, game in games.items():
            if key in ours.setdefault(player, {}):
                ours[player][key].absorb(game)
            else:
                ours[player][key] = game


def figures(games, name):
    ended = sorted((g.ended_at, key) for key, g in games.items() if g.game == name and g.ended_at)
    over = [
        game
        for game in (games[key] for _, key in ended)
        if not (game.given or (game.victory.repeat if game.victory else game.given_up_after_a_win))
    ]
    wins = [game.victory for game in over if game.victory]
    unaided = [victory for victory in wins if not victory.helped]
    story = "".join(
        "L" if not game.victory else "" if game.victory.shown else "W" for game in over
    ).split("L")
    return {
        "played": len(over),
        "won": len(wins),
        "won_without_help": len(unaided),
        "streak": len(story[-1]),
        "longest_streak": max(map(len, story)),
        "best_time": min((victory.seconds for victory in unaided), default=None),
        "fewest_moves": min((victory.moves for victory in unaided), default=None),
    }


def daily_streak(games, name, today):
    days = {
        date.fromisoformat(game.day)
        for game in games.values()
        if game.game == name and game.day and game.victory
        if not (game.victory.late or game.victory.shown)
    }
    day, streak = today if today in days else today - timedelta(days=1), 0
    while day in days:
        day, streak = day - timedelta(days=1), streak + 1
    return streak
