"""Boards drawn in text, and a solver too simple to be wrong."""

from itertools import product

GLYPHS = ".╵╶└╷│┌├╴┘─┴┐┤┬┼"
STEPS = {1: (0, -1, 4), 2: (1, 0, 8), 4: (0, 1, 1), 8: (-1, 0, 2)}


def drawn(picture, **more):
    """A level from rows parted by spaces. The first terminal is the start."""
    grid = [[GLYPHS.index(glyph) for glyph in row] for row in picture.split()]
    places = [[x, y] for y, row in enumerate(grid) for x, mask in enumerate(row) if mask in STEPS]
    return {"grid": grid, "start": places[0], "ends": places[1:]} | more


def clockwise(mask):
    return (mask * 2) % 16 + mask // 8


def connects(grid, level):
    wet = [tuple(level["start"])]
    for x, y in wet:
        for side, (dx, dy, facing) in STEPS.items():
            inside = 0 <= x + dx < len(grid[0]) and 0 <= y + dy < len(grid)
            joined = inside and grid[y][x] & side and grid[y + dy][x + dx] & facing
            if joined and (x + dx, y + dy) not in wet:
                wet.append((x + dx, y + dy))
    return all(tuple(end) in wet for end in level["ends"])


def after_taps(level, taps):
    grid = [list(row) for row in level["grid"]]
    for x, y in taps:
        assert grid[y][x] not in STEPS
        grid[y][x] = clockwise(grid[y][x])
    return grid


def brute_force(level):
    """The fewest turns over every orientation of every piece, or None."""
    width, options = len(level["grid"][0]), []
    for mask in [mask for row in level["grid"] for mask in row]:
        masks = [mask]
        while mask not in STEPS and clockwise(masks[-1]) != mask:
            masks.append(clockwise(masks[-1]))
        options.append(list(enumerate(masks)))
    fewest = None
    for choice in product(*options):
        turns = sum(count for count, _ in choice)
        if fewest is None or turns < fewest:
            flat = [mask for _, mask in choice]
            if connects([flat[at : at + width] for at in range(0, len(flat), width)], level):
                fewest = turns
    return fewest


def random_level(rng, width, height, ends, pieces):
    places = [[x, y] for y in range(height) for x in range(width)]
    terminals = rng.sample(places, ends + 1)
    free = [place for place in places if place not in terminals]
    grid = [[0] * width for _ in range(height)]
    for x, y in places:
        inward = [side for side, (dx, dy, _) in STEPS.items() if [x + dx, y + dy] in free]
        grid[y][x] = rng.choice((inward or [1]) if [x, y] in terminals else pieces)
        for _ in range(0 if [x, y] in terminals else rng.randrange(4)):
            grid[y][x] = clockwise(grid[y][x])
    return {"grid": grid, "start": terminals[0], "ends": terminals[1:]}


def connect_pipes(driver):
    """The keys to tap to solve the level on screen."""
    level = driver.app.run.level
    return [f"cell-{y * len(level['grid'][0]) + x}" for x, y in level["solution"]]
