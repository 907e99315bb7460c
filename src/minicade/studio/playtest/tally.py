"""What is kept of many games. It counts like endings, so it does not grow with the runs."""

from collections import Counter
from dataclasses import dataclass, field

from minicade.core.rules import Json
from minicade.core.text import Words
from minicade.studio.statistics import wilson_interval


@dataclass(frozen=True)
class Ending:
    """How one game ended."""

    reason: Words  # why and where, if it was not won; like reasons are counted together
    moves: int | None = None  # if not every move in the log counts as one
    seconds: float | None = None  # if the game has a clock
    stars: int | None = None  # if a win earns them


@dataclass
class Tally:
    runs: int = 0
    wins: int = 0
    moves: int = 0
    videos: int = 0
    video_wins: int = 0  # games that were won only after a video; `wins` leaves them out
    win_tenths: Counter[int] = field(default_factory=Counter)  # wins by tenths of a second
    win_stars: Counter[int] = field(default_factory=Counter)
    losses: Counter[tuple[Words, int]] = field(default_factory=Counter)  # by reason and moves
    examples: dict[tuple[Words, int], int] = field(default_factory=dict)  # the first such run

    def record(self, number: int, won: bool, ending: Ending, logged: int) -> None:
        moves = logged if ending.moves is None else ending.moves
        self.runs += 1
        self.wins += won
        self.moves += moves
        if not won:
            self.losses[ending.reason, moves] += 1
            self.examples.setdefault((ending.reason, moves), number)
        if won and ending.seconds is not None:
            self.win_tenths[round(10 * ending.seconds)] += 1
        if won and ending.stars is not None:
            self.win_stars[ending.stars] += 1

    def add(self, later: "Tally") -> None:
        self.runs += later.runs
        self.wins += later.wins
        self.moves += later.moves
        self.videos += later.videos
        self.video_wins += later.video_wins
        self.win_tenths.update(later.win_tenths)
        self.win_stars.update(later.win_stars)
        self.losses.update(later.losses)
        self.examples = later.examples | self.examples

    @property
    def rate(self) -> float:
        return self.wins / self.runs

    @property
    def rate_with_videos(self) -> float:
        return (self.wins + self.video_wins) / self.runs

    @property
    def interval(self) -> tuple[float, float]:
        """The pass rate's 99% interval."""
        return wilson_interval(self.wins, self.runs)

    @property
    def seconds(self) -> float | None:
        """How long the median win took."""
        return median(self.win_tenths) / 10 if self.win_tenths else None

    @property
    def stars(self) -> float | None:
        """The mean of a win."""
        total = sum(stars * wins for stars, wins in self.win_stars.items())
        return round(total / self.win_stars.total(), 2) if self.win_stars else None

    def reasons(self) -> list[tuple[Words, int]]:
        """Why games were lost, commonest first."""
        counts: Counter[Words] = Counter()
        for (reason, _), count in self.losses.items():
            counts[reason] += count
        return counts.most_common()

    def typical_loss(self) -> int | None:
        """The number of a run of median length among those lost for the commonest reason."""
        if not self.losses:
            return None
        reason = self.reasons()[0][0]
        lengths = Counter({moves: n for (why, moves), n in self.losses.items() if why == reason})
        return self.examples[reason, median(lengths)]

    def to_json(self) -> Json:
        return {
            "passRate": round(self.rate, 4),
            "interval": [round(end, 4) for end in self.interval],
            "avgMoves": round(self.moves / self.runs, 2),
            "runs": self.runs,
            "medianSeconds": self.seconds,
            "avgStars": self.stars,
        }

    def videos_to_json(self) -> Json:
        return {
            "avgVideos": round(self.videos / self.runs, 3),
            "passRateWithVideos": round(self.rate_with_videos, 4),
        }


def median(counts: Counter[int]) -> int:
    """The lower median of counted values."""
    half, passed = counts.total() / 2, 0
    for value in sorted(counts):
        passed += counts[value]
        if passed >= half:
            break
    return value
