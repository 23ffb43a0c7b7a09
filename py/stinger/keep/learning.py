"""What a player has learnt of one game: the chapters read, the puzzles answered, and a rating."""

from dataclasses import dataclass, field, replace

from stinger.keep.fields import Record

FIRST_RATING = 1_200
RULES_LESSON = "rules"
# How far one answer can move a rating: much at first, and less as it settles.
_FIRST_STEP, _LAST_STEP, _SETTLING = 120, 24, 10


@dataclass(frozen=True, kw_only=True)
class Answered(Record):
    """The first answer to a puzzle, which is the one that rates, and whether any was right."""

    at: int = 0
    rating: int = 0  # The puzzle's.
    right: bool = False
    solved: bool = False

    def merged(self, other: "Answered") -> "Answered":
        first = min(self, other, key=lambda one: (one.at, one.right, one.rating, repr(one.carried)))
        return replace(first, solved=self.solved or other.solved)


@dataclass(frozen=True, kw_only=True)
class Learning(Record):
    read: tuple[str, ...] = ()  # Principles whose chapter was read to its end, and RULES_LESSON.
    answers: dict[str, Answered] = field(default_factory=dict)  # By the puzzle's id.

    @property
    def rating(self) -> int:
        """Elo's, worked out from all the answers, so that two devices' come to one."""
        rating, answers = float(FIRST_RATING), sorted(self.answers.items(), key=_when)
        for count, (_, one) in enumerate(answers):
            step = max(_FIRST_STEP * _SETTLING / (_SETTLING + count), _LAST_STEP)
            expected = 1 / (1 + 10 ** (max(min(one.rating - rating, 800), -800) / 400))
            rating += step * (one.right - expected)
        return round(rating)

    def has_solved(self, puzzle_id: str) -> bool:
        return puzzle_id in self.answers and self.answers[puzzle_id].solved

    def with_answer(self, puzzle_id: str, rating: int, now: int, *, right: bool) -> "Learning":
        """It comes after all the others, whatever the clock says."""
        at = max([now, *(one.at + 1 for one in self.answers.values())])
        answer = Answered(at=at, rating=rating, right=right, solved=right)
        return self.merged(Learning(answers={puzzle_id: answer}))

    def having_read(self, chapter: str) -> "Learning":
        return self.merged(Learning(read=(chapter,)))

    def merged(self, other: "Learning") -> "Learning":
        """The same in either order, and again."""
        answers = self.answers | {
            key: one.merged(self.answers.get(key, one)) for key, one in other.answers.items()
        }
        one, two = sorted((self.carried, other.carried), key=repr)
        read = tuple(sorted({*self.read, *other.read}))
        return Learning(read=read, answers=answers, carried={**one, **two})


def _when(answer: tuple[str, Answered]) -> tuple[int, str]:
    return answer[1].at, answer[0]
