"""Orienteer's commands."""

from minicade.studio.command.groups import command_group

orient = command_group("Orienteer courses and tracks.\n\nExample: minicade orient track run.gpx")

GROUPS = {"orient": orient}
