"""Play a pond on at once, as tools may and screens may not."""

from ..rules.history import relive
from ..rules.state import Act, Pond


def play_until(pond: Pond, acts: list[Act], days: int) -> Pond:
    for _ in relive(pond, acts, days):
        pass
    return pond
