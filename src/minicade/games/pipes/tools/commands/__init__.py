"""Pipe Rotate's commands."""

from minicade.studio.command.groups import command_group

pipes = command_group("Pipe Rotate levels.\n\nExample: minicade pipes levels --json")

GROUPS = {"pipes": pipes}
