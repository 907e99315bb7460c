"""Deadlocks, and a lower bound on the extra taps that they cost.

A deadlock is a largest group of tiles that all wait for each other: one ring, or several that
share tiles. An extra tap is one that ends in front of a tile, and not on a stop or off the board.
"""

from .trails import Steps, Trails

NEVER = 1000  # the cost of a deadlock that nothing opens

_MAX_DEPTH = 10  # MicroPython's stack is short


def find_deadlocks(trails: Trails, steps: Steps, tiles: list[int]) -> list[list[int]]:
    deadlocks = []
    stuck = trails.split_free(steps, tiles)[1]
    while stuck:
        member = _tile_in_a_ring(trails, steps, stuck)
        awaited = _linked(member, stuck, steps, trails.ahead, trails.cell)
        deadlock = sorted(_linked(member, awaited, steps, trails.cell, trails.ahead))
        deadlocks.append(deadlock)
        stuck = trails.split_free(steps, [tile for tile in stuck if tile not in deadlock])[1]
    return deadlocks


def _tile_in_a_ring(trails: Trails, steps: Steps, stuck: list[int]) -> int:
    """Every stuck tile waits for another, so following them comes round."""
    tile, seen = stuck[0], []
    while tile not in seen:
        seen.append(tile)
        ahead = trails.ahead[tile][steps[tile]]
        tile = next(other for other in stuck if ahead & trails.cell[other][steps[other]])
    return tile


def _linked(
    first: int, tiles: list[int], steps: Steps, sends: list[list[int]], takes: list[list[int]]
) -> list[int]:
    """The tiles reached from `first`, where one's `sends` cells meet the next one's `takes`."""
    group, cells = [first], sends[first][steps[first]]
    tiles = [tile for tile in tiles if tile != first]
    while True:
        rest = []
        for tile in tiles:
            if cells & takes[tile][steps[tile]]:
                cells |= sends[tile][steps[tile]]
                group.append(tile)
            else:
                rest.append(tile)
        if len(rest) == len(tiles):
            return group
        tiles = rest


class DeadlockCosts:
    """Prices each deadlock in an easier game, so that the price is never too high.

    There the deadlock is alone on the board, and a tile may stop in front of any cell where
    another tile could ever stand. Deadlocks share no tiles, so their prices add up.
    """

    def __init__(self, trails: Trails, effort: int) -> None:
        self._trails = trails
        self._effort = effort  # positions to look at for one price, before settling for less
        self._known: dict[str, int] = {}
        self._give_up_at = 0
        self.looked_at = 0

    def total(self, steps: Steps, deadlocks: list[list[int]]) -> int:
        self._give_up_at = self.looked_at + self._effort
        return sum([self._cost(steps, deadlock, 0) for deadlock in deadlocks])

    def _cost(self, steps: Steps, deadlock: list[int], depth: int) -> int:
        key = str([(tile, steps[tile]) for tile in deadlock])
        if key not in self._known:
            head_on = len(deadlock) > 2 and self._has_hopeless_pair(steps, deadlock)
            self._known[key] = NEVER if head_on else self._cheapest_opening(steps, deadlock, depth)
        return self._known[key]

    def _has_hopeless_pair(self, steps: Steps, deadlock: list[int]) -> bool:
        cells = [self._trails.cell[tile][steps[tile]] for tile in deadlock]
        aheads = [self._trails.ahead[tile][steps[tile]] for tile in deadlock]
        for a in range(len(deadlock)):
            for b in range(a):
                facing = aheads[a] & cells[b] and aheads[b] & cells[a]
                if facing and self._cost(steps, [deadlock[b], deadlock[a]], 0) >= NEVER:
                    return True
        return False

    def _cheapest_opening(self, steps: Steps, deadlock: list[int], depth: int) -> int:
        best = NEVER
        for price, tile, step in self._first_moves(steps, deadlock):
            if price >= best:
                break
            if depth >= _MAX_DEPTH or self.looked_at >= self._give_up_at:
                return price
            self.looked_at += 1
            after = list(steps)
            after[tile] = step
            rest = find_deadlocks(self._trails, after, deadlock)
            best = min(best, price + sum([self._cost(after, part, depth + 1) for part in rest]))
        return best

    def _first_moves(self, steps: Steps, deadlock: list[int]) -> list[tuple[int, int, int]]:
        """(price, tile, step), cheapest first. No tile of a deadlock can start by leaving."""
        trails = self._trails
        occupied = trails.occupied(steps, deadlock)
        moves = []
        for tile in deadlock:
            furthest = trails.landing(tile, steps[tile], occupied)
            for step in range(furthest, steps[tile], -1):
                if trails.is_stop[tile][step]:
                    moves.append((0, tile, step))
                elif trails.cell[tile][step + 1] & trails.crossings:
                    moves.append((1, tile, step))
        return [move for price in (0, 1) for move in moves if move[0] == price]
