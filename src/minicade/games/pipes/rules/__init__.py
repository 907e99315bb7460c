"""The rules, the solver and the level format. They have no clock, no I/O and no screens."""

from .book import PipesRules as PipesRules
