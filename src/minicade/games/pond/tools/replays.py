"""Play a pond on through its days, with some acts."""

from collections.abc import Iterator

from ..rules.acts import act
from ..rules.day import play_day
from ..rules.state import Act, Pond


def relive(pond: Pond, acts: list[Act], days: int) -> Iterator[None]:
    """Play on until `days` have been played, doing each act on its day. Yields once a day."""
    while pond.days_played < days:
        for day, move in acts:
            if day == pond.days_played:
                act(pond, move)
        play_day(pond)
        yield None


def play_until(pond: Pond, acts: list[Act], days: int) -> Pond:
    for _ in relive(pond, acts, days):
        pass
    return pond
