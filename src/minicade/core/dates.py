"""Calendar days for daily levels. MicroPython has no `datetime`."""

from minicade.core.rng import stable_hash


def day_number(date: str) -> int:
    """Days from 1970-01-01 to a `YYYY-MM-DD` date."""
    year, month, day = (int(part) for part in date.split("-"))
    # Counting years from March puts the leap day last.
    if month <= 2:
        year, month = year - 1, month + 12
    leap_days = year // 4 - year // 100 + year // 400
    return 365 * year + leap_days + (153 * (month - 3) + 2) // 5 + day - 719469


def date_of(day: int) -> str:
    """The `YYYY-MM-DD` date of a `day_number`."""
    year = 1970 + day // 366
    while day_number(f"{year + 1}-01-01") <= day:
        year += 1
    month = max([month for month in range(1, 13) if day_number(f"{year}-{month}-01") <= day])
    first = day_number(f"{year}-{month}-01")
    return f"{year}-{month:02d}-{day - first + 1:02d}"


def daily_seed(date: str) -> int:
    """The seed that all players share on a `YYYY-MM-DD` date."""
    return stable_hash(date, "daily")
