"""How much of the subject default cleaning keeps, and how much of the background it removes.

Every subject is drawn on every background with every defect, so its true alpha is known.

Run: python -m benchmarks.art_cleaning [SEED]
"""

import sys
from collections.abc import Sequence
from statistics import mean

from tests.art.known_alpha.samples import (
    BACKGROUNDS,
    DEFECTS,
    Score,
    all_samples,
    draw_sample,
    score,
)


def row(title: str, scores: Sequence[Score]) -> str:
    kept = [one.kept for one in scores]
    left = [one for one in scores if one.kept >= 0.99 and not one.is_clean]
    return (
        f"{title:14}{len(scores):5} pictures: {sum(one.is_clean for one in scores):4} clean, "
        f"{sum(one.warned for one in left):3} left background and warned, "
        f"{sum(not one.warned for one in left):3} left it unwarned, "
        f"{sum(one.kept < 0.99 for one in scores):3} lost paint "
        f"({sum(one.kept < 0.9 for one in scores)} over a tenth); "
        f"kept {mean(kept):.2%}, at worst {min(kept):.1%}; "
        f"removed {mean(one.removed for one in scores):.2%}"
    )


def main(seed: int = 23) -> None:
    scores = {sample: score(*draw_sample(sample)) for sample in all_samples(seed)}
    for name in BACKGROUNDS + DEFECTS:
        print(row(name, [one for sample, one in scores.items() if name in sample]))
    print(row("all", list(scores.values())))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
