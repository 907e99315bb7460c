"""A piece is a mask of its openings."""

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
SIDES = (NORTH, EAST, SOUTH, WEST)
STEP = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}
OPPOSITE = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}

EMPTY = 0
STRAIGHT = NORTH | SOUTH
ELBOW = NORTH | EAST
TEE = NORTH | EAST | SOUTH
CROSS = NORTH | EAST | SOUTH | WEST
PIECES = {"straight": STRAIGHT, "elbow": ELBOW, "tee": TEE, "cross": CROSS}


def turned(mask: int, turns: int = 1) -> int:
    """The piece after some quarter turns clockwise."""
    shifted = mask << (turns % 4)
    return (shifted | shifted >> 4) & CROSS


def openings(mask: int) -> list[int]:
    return [side for side in SIDES if mask & side]


def orientations(mask: int) -> list[int]:
    """The piece after 0, 1, ... turns, until it repeats."""
    masks = [mask]
    while turned(masks[-1]) != mask:
        masks.append(turned(masks[-1]))
    return masks
