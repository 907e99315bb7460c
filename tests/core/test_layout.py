from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from minicade.core.layout import Flexible, column, fit, grid, placed, row, scrolling, size_of
from minicade.core.scene import circle, group, rect, text

SIZES = st.lists(st.tuples(st.integers(1, 200), st.integers(1, 200)), min_size=1, max_size=9)


def boxes(layout):
    """Each child's left, top, right and bottom."""
    spots = [(node.props["x"], node.props["y"], *size_of(node)) for node in layout.children]
    return [(x - w / 2, y - h / 2, x + w / 2, y + h / 2) for x, y, w, h in spots]


@given(SIZES, st.integers(0, 30), st.sampled_from([row, column]))
def test_a_line_is_centred_with_its_gap_between_neighbours(sizes, gap, line):
    layout, axis = line(*[rect(*size) for size in sizes], None, gap=gap), int(line is column)
    found, length = boxes(layout), size_of(layout)[axis]
    assert (found[0][axis], found[-1][axis + 2]) == approx((-length / 2, length / 2))
    assert [b[axis] - a[axis + 2] for a, b in zip(found, found[1:])] == approx(
        [gap] * len(sizes[1:])
    )


@given(SIZES, st.integers(1, 5))
def test_a_grids_cells_lie_within_it_and_apart(sizes, columns):
    layout = grid([rect(*size) for size in sizes], columns)
    (width, height), found = size_of(layout), boxes(layout)
    for at, (left, top, right, bottom) in enumerate(found):
        assert max(-left, right) <= width / 2 and max(-top, bottom) <= height / 2
        assert all(left > b[2] or top > b[3] for b in found[:at])


def test_flexible_items_share_what_is_left():
    layout = column(rect(10, 100), Flexible(rect), Flexible(), gap=10, width=80, height=300)
    assert boxes(layout) == [(-5, -150, 5, -50), (-40, -40, 40, 50)]
    assert size_of(layout) == (80, 300)


def test_items_align_and_text_is_placed_by_its_middle():
    layout = column(rect(200, 10), text("a", 10, width=50, align="left"), align="start")
    assert layout.children[1].props["x"] == -100


def test_placing_leaves_the_node_alone_and_keeps_its_handlers():
    node = group([circle(5)], x=1).on("dot", tap=print)
    moved = placed(node, 10, 20)
    assert (node.props["x"], moved.props["x"], moved.handlers) == (1, 11, {"tap": print})


def test_fit_shrinks_and_grows_only_as_far_as_allowed():
    assert size_of(fit(rect(200, 100), 100, 100)) == (100, 50)
    assert size_of(fit(rect(20, 10), 100, 100, largest=2)) == (40, 20)


def test_a_window_starts_on_the_place_to_show():
    (window,) = scrolling(rect(50, 1000), 100, 200, show=100).children
    assert (window.props["scroll"], window.props["scroll_start"]) == (1000, 500)
