"""Where results that can be made again are kept."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """`MINICADE_CACHE` moves it."""
    return Path(os.environ.get("MINICADE_CACHE") or platformdirs.user_cache_dir("minicade"))
