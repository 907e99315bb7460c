"""Pond's commands."""

from minicade.studio.command.groups import command_group

pond = command_group("Pond simulations.\n\nExample: minicade pond run --seed 1")

GROUPS = {"pond": pond}
