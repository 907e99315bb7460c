"""Minicade: a Python workshop for casual mini-games."""

import sys

from minicade.aliases import AliasImporter

sys.meta_path.insert(0, AliasImporter())
