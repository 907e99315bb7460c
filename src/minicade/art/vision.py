"""How a whole picture looks to different eyes. ColorAide's matrices, applied to arrays."""

from typing import Literal, TypeAlias

import numpy as np
from coloraide import Color
from coloraide.filters.cvd import MACHADO_DEUTAN, MACHADO_PROTAN, MACHADO_TRITAN
from coloraide.spaces.oklab import LMS3_TO_OKLAB, XYZD65_TO_LMS
from coloraide.spaces.srgb_linear import RGB_TO_XYZ
from numpy.typing import NDArray

Eye: TypeAlias = Literal["full", "protan", "deutan", "tritan"]

_FULL_SEVERITY = 10
_EYES = {
    "full": np.identity(3),
    "protan": np.array(MACHADO_PROTAN[_FULL_SEVERITY]),
    "deutan": np.array(MACHADO_DEUTAN[_FULL_SEVERITY]),
    "tritan": np.array(MACHADO_TRITAN[_FULL_SEVERITY]),
}
_LEVELS = np.linspace(0, 1, 256)
_LINEAR_LEVELS = [Color("srgb", [level] * 3).convert("srgb-linear")[0] for level in _LEVELS]
_TO_CONES = np.array(XYZD65_TO_LMS) @ RGB_TO_XYZ


def oklab_as_seen(srgb: NDArray[np.float64], eye: Eye = "full") -> NDArray[np.float64]:
    """Colours from 0 to 1 as Oklab, in which equal steps look equally large."""
    seen = (np.interp(srgb, _LEVELS, _LINEAR_LEVELS) @ _EYES[eye].T).clip(0, 1)
    oklab: NDArray[np.float64] = np.cbrt(seen @ _TO_CONES.T) @ np.transpose(LMS3_TO_OKLAB)
    return oklab
