"""The 8×8 board. A cell is its index, row by row; odd columns sit half a cell lower."""

from minicade.core.hexgrid import DIRECTIONS

SIDE = 8
CELLS = SIDE * SIDE
COLUMN_LETTERS = "ABCDEFGH"

EMPTY, WATER, GRASS, MUD, STONE, ICE = range(6)
TERRAINS = ("empty", "water", "grass", "mud", "stone", "ice")
MAP_LETTERS = ".WGMSI"


def _neighbours(cell: int) -> list[int]:
    q, r = cell % SIDE, cell // SIDE - cell % SIDE // 2  # axial coordinates
    places = [(q + dq, r + dr + (q + dq) // 2) for dq, dr in DIRECTIONS]
    return [row * SIDE + column for column, row in places if 0 <= column < SIDE and 0 <= row < SIDE]


NEIGHBOURS = [_neighbours(cell) for cell in range(CELLS)]
# Levels, moves and players name a cell as on a chessboard, with A1 at the top left.
CELL_NAMES = [COLUMN_LETTERS[cell % SIDE] + str(cell // SIDE + 1) for cell in range(CELLS)]


def within_two(cell: int) -> list[int]:
    return sorted({far for near in NEIGHBOURS[cell] for far in NEIGHBOURS[near] if far != cell})


def cell_named(name: object) -> int | None:
    if isinstance(name, str) and name.upper() in CELL_NAMES:
        return CELL_NAMES.index(name.upper())
    return None


def count_beside(terrain: list[int], cell: int, wanted: int) -> int:
    count = 0
    for other in NEIGHBOURS[cell]:
        if terrain[other] == wanted:
            count += 1
    return count


def map_rows(terrain: list[int]) -> list[str]:
    letters = "".join([MAP_LETTERS[ground] for ground in terrain])
    return [letters[start : start + SIDE] for start in range(0, CELLS, SIDE)]
