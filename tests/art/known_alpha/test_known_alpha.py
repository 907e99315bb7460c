"""A slice of the set that `benchmarks.art_cleaning` measures in full."""

import pytest

from tests.art.known_alpha.samples import Sample, draw_sample, score

CLEAN = """
building red none, building peach noise, building white jpeg, building cream glow,
rough_ground red glow, rough_ground grey jpeg, rough_ground green shadow, building black none,
face brick none, face peach noise, face magenta glow, face cream shadow, face green jpeg,
swirl peach none, swirl brick noise, swirl red glow, swirl cream shadow,
sticker cream shadow, sticker cream noise, sticker grey glow, sticker peach jpeg,
figure green none, figure green noise, figure red glow, figure cream none, figure grey blur,
ring cream glow, ring white none, ring peach shadow, ring checkerboard glow, ring half-keyed none,
fence magenta none, fence grey noise, fence half-keyed noise, fence transparent glow,
plush red none, plush white noise, plush transparent none, shaded_ball peach glow,
badge checkerboard shadow, badge white shadow, badge black noise, badge half-keyed specks,
ghost white none, ghost cream specks, ghost checkerboard jpeg
"""


@pytest.mark.parametrize("names", [names.strip() for names in CLEAN.split(",")])
def test_the_subject_stays_and_the_background_goes(names):
    found = score(*draw_sample(Sample(*names.split())))
    assert found.kept >= 0.99
    assert found.removed >= 0.98


# Paint between the key and its neighbour, or in the glow's colour; glow in gaps; JPEG's ripples.
HARD = """
fence red blur 2, figure green jpeg 2, rough_ground black glow 2, swirl half-keyed noise 2,
fence checkerboard glow 2, building half-keyed glow 2, figure checkerboard shadow 2,
fence brick glow 2, fence brick glow 3, plush cream glow 2, fence cream jpeg 2, face black jpeg 2,
fence black glow 3, figure magenta glow 4, figure white shadow 3, figure cream glow 7,
plush black glow 3, waiter peach glow 4, daisy peach shadow 5, robot grey shadow 7,
robot white shadow 7, face black glow 7, face brick blur 4, face cream jpeg 6, figure grey noise 3,
figure green jpeg 5, fence brick jpeg 6, badge black glow 4, sticker checkerboard blur 3,
fence white none 3, figure black none 3, ring black none 3, daisy white glow 4,
figure magenta noise 21, ring brick shadow 8, sticker brick glow 9,
face grey shadow 21, waiter white blur 22
"""


@pytest.mark.parametrize("names", [names.strip() for names in HARD.split(",")])
def test_paint_and_background_that_look_alike_are_told_apart(names):
    *kinds, seed = names.split()
    found = score(*draw_sample(Sample(*kinds, int(seed))))
    assert found.kept >= 0.99
    assert found.removed >= 0.98


@pytest.mark.parametrize("subject", ["waiter", "daisy"])
def test_white_paint_that_could_be_gaps_is_kept_with_a_warning(subject):
    found = score(*draw_sample(Sample(subject, "white", "none")))
    assert found.kept >= 0.99
    assert found.warned


@pytest.mark.parametrize("background", ["red", "white", "checkerboard", "transparent"])
@pytest.mark.parametrize("defect", ["none", "glow"])
def test_a_plain_subject_gets_no_warning(background, defect):
    assert not score(*draw_sample(Sample("badge", background, defect))).warned
