"""The rules of a run and of a result list. They have no clock, no I/O and no screens."""

from .book import OrientRules as OrientRules
