"""Read, check and start City Cats packs. They are parsed, never executed."""

from .report import CheckReport, check
from .starter import NewCity, new_city
from .world import read_world

__all__ = ["CheckReport", "NewCity", "check", "new_city", "read_world"]
