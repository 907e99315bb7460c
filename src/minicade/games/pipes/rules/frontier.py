"""The solver's search: dynamic programming over the board, one cell at a time.

A solution is a tree of joints between cells, whose leaves are the terminals. Each cell is met
once, so a piece has one orientation. All that the cells still to come need to know about those
behind is the frontier: which joints cross it, and which of those are already connected. So the
work is bounded by the board's width, whatever the board holds.

A frontier has a label for the joint under each column, then one for the joint to the right of the
last cell. 0 is no joint, and equal labels are connected.
"""

from collections.abc import Generator

from .board import Board
from .pieces import CROSS, EAST, NORTH, SOUTH, WEST, openings

# A turn outweighs any number of cells, so cells only break ties.
_TURN_COST = 1024
_FRESH_LABEL = 99
FRONTIERS_A_SLICE = 100


def sweep(board: Board, choices: list[list[int]]) -> Generator[None, None, list[int] | None]:
    """The turns for each cell in a cheapest solution, or None."""
    cells = len(choices)
    last_terminal = max(board.ends + [board.start])
    # A plan is its cost, followed by two bits of turns a cell. No two plans tie, so the result
    # does not depend on the order of a dict.
    plans = {bytes(board.width + 1): 0}
    finished = []
    seen = 0
    for cell in range(cells):
        column, uses = cell % board.width, _uses(board, choices[cell], cell)
        following: dict[bytes, int] = {}
        for frontier, plan in plans.items():
            behind = (NORTH if frontier[column] else 0) | (WEST if frontier[-1] else 0)
            for joints, price in uses.get(behind, []):
                after = _step(frontier, column, joints) if joints else frontier
                if after is None:
                    continue
                if joints and not any(after):
                    if cell >= last_terminal:
                        finished.append(plan + price)
                elif after not in following or plan + price < following[after]:
                    following[after] = plan + price
            seen += 1
            if seen % FRONTIERS_A_SLICE == 0:
                yield
        plans = following
    if not finished:
        return None
    cheapest = min(finished)
    return [cheapest >> (2 * cell) & 3 for cell in range(cells)]


def _uses(board: Board, masks: list[int], cell: int) -> dict[int, list[tuple[int, int]]]:
    """Each set of joints that a cell can have and its price, by the joints that lie behind it."""
    is_terminal = board.is_terminal(cell)
    uses: dict[int, list[tuple[int, int]]] = {} if is_terminal else {0: [(0, 0)]}
    for joints in range(1, CROSS + 1):
        sides = openings(joints)
        if len(sides) == 1 and not is_terminal:
            continue
        fitting = [turns for turns, mask in enumerate(masks) if mask & joints == joints]
        if fitting and all(board.neighbour(cell, side) is not None for side in sides):
            cost = fitting[0] * _TURN_COST + 1
            price = cost << (2 * len(board.masks)) | fitting[0] << (2 * cell)
            uses.setdefault(joints & (NORTH | WEST), []).append((joints, price))
    return uses


def _step(frontier: bytes, column: int, joints: int) -> bytes | None:
    """The frontier after a cell, or None if the cell closes a loop or strands a part."""
    above, left = frontier[column], frontier[-1]
    if above and above == left:
        return None
    label = above or left or _FRESH_LABEL
    labels = [label if left and other == left else other for other in frontier]
    labels[column] = label if joints & SOUTH else 0
    labels[-1] = label if joints & EAST else 0
    if label not in labels and any(labels):
        return None
    in_order = [0]
    for other in labels:
        if other not in in_order:
            in_order.append(other)
    return bytes([in_order.index(other) for other in labels])
