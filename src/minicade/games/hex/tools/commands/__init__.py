"""Hex Trails' commands."""

from minicade.studio.command.groups import command_group

hex_trails = command_group("Hex Trails levels.\n\nExample: minicade hex levels --json")

GROUPS = {"hex": hex_trails}
