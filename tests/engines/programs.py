"""The browsers, drivers and old Node that `scripts/install-engines` installs."""

import os
import shutil
from pathlib import Path

import pytest

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "minicade-engines"


def program(name):
    """Its path. Without it a test fails, unless the person running the tests has asked to skip."""
    found = shutil.which(name) or shutil.which(name, path=_CACHE / "bin")
    if found is None:
        stop = pytest.skip if os.environ.get("MINICADE_SKIP_ENGINES") else pytest.fail
        stop(f"{name} is not installed: run scripts/install-engines")
    return found
