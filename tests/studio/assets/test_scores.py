from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minicade.core.music import Tune
from minicade.studio.assets.instruments import INSTRUMENTS
from minicade.studio.assets.notation import BadTune, read_line
from minicade.studio.assets.scores import SAMPLE_RATE, clicks_at_loop, render_tune, tune_faults


def test_steps_share_their_bar_and_holds_cross_bars():
    notes = read_line("A4 [A5 .] A3+Bb3 - |\n| - C#4 |")
    assert [(round(n.pitch), n.start, n.length) for n in notes] == [
        (440, 0, Fraction(1, 4)),
        (880, Fraction(1, 4), Fraction(1, 8)),
        (220, Fraction(1, 2), 1),
        (233, Fraction(1, 2), 1),
        (277, Fraction(3, 2), Fraction(1, 2)),
    ]


@pytest.mark.parametrize("instrument", INSTRUMENTS)
def test_each_instrument_sounds_its_note_when_it_is_written(instrument):
    loop = render_tune(Tune(60, **{instrument: ". A4 . ."}))
    assert len(loop) == 4 * SAMPLE_RATE
    assert not loop[:SAMPLE_RATE].any()
    assert np.abs(np.fft.rfft(loop)).argmax() / 4 == pytest.approx(440, abs=2)


def test_a_short_line_repeats():
    once = render_tune(Tune(120, bass="C3 G2", bell=". | ."))
    assert np.allclose(once, render_tune(Tune(120, bass="C3 G2 | C3 G2")))


@pytest.mark.parametrize(
    ("tune", "reason"),
    [
        (Tune(90, bell="C4 | H4"), "bar 2: “H4” is not a note"),
        (Tune(90, drums="C4"), "not a drum"),
        (Tune(90, bell="[C4 [D4]]"), "must pair up"),
        (Tune(90, bell="C4 | | C4"), "bar 2 is empty"),
        (Tune(90, bell="- C4"), "no note to hold"),
        (Tune(90, bell="C4|C4|C4", bass="C3|C3"), "bass has 2 bars"),
        (Tune(0, bell="C4"), "bpm must be"),
        (Tune(90), "no notes"),
        (Tune(20, bell="C4|" * 99), "over the limit"),
    ],
)
def test_a_wrong_tune_says_why(tune, reason):
    with pytest.raises(BadTune, match=reason):
        render_tune(tune)


@settings(max_examples=20)
@given(
    st.sampled_from(list(INSTRUMENTS)),
    st.lists(st.sampled_from(["C2", "G4+B4", "E6", "B7", "-", "."]), max_size=7),
)
def test_any_line_loops_without_a_click_or_clipping(instrument, steps):
    assert list(tune_faults(Tune(200, **{instrument: " ".join(["A3", *steps])}))) == []


def test_clipping_and_a_click_are_noticed():
    (fault,) = tune_faults(Tune(120, bell="C5+E5+G5", volume=10))
    assert "clips" in fault.en
    wave = 0.5 * np.sin(np.arange(4800) * 2 * np.pi / 240)
    assert not clicks_at_loop(wave)
    assert clicks_at_loop(wave[:-60])
