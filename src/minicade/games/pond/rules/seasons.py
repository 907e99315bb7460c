"""The four seasons of a pond's year."""

from .parameters import Laws

SEASONS = ("spring", "summer", "autumn", "winter")


def seasons_passed(laws: Laws, day: int) -> int:
    """A season is a quarter of the year, and summer is centred on the year's warmest day."""
    return (8 * day + laws["year_days"]) // (2 * laws["year_days"])


def season(laws: Laws, day: int) -> str:
    return SEASONS[seasons_passed(laws, day) % len(SEASONS)]
