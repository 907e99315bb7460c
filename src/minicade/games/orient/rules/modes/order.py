"""Judge punches against a course's order, as the longest common subsequence of the two."""


def extend(matches: list[int], order: list[str], code: str) -> list[int]:
    """Add a punch. `matches[n]` is how many of the first n controls are punched in order."""
    longer = [0]
    for index, wanted in enumerate(order):
        with_punch = matches[index] + 1 if wanted == code else 0
        longer.append(max(with_punch, matches[index + 1], longer[index]))
    return longer


def judge(order: list[str], codes: list[str]) -> list[int | None]:
    """For each control of the order, the index of the earliest punch that can stand for it."""
    rows = [[0] * (len(order) + 1)]
    for code in codes:
        rows.append(extend(rows[-1], order, code))
    chosen: list[int | None] = [None] * len(order)
    punch, place = len(codes), len(order)
    while rows[punch][place] > 0:
        if rows[punch - 1][place] == rows[punch][place]:
            punch -= 1
        elif rows[punch][place - 1] == rows[punch][place]:
            place -= 1
        else:
            punch, place = punch - 1, place - 1
            chosen[place] = punch
    return chosen
