"""City Cats' commands."""

from minicade.studio.command.groups import command_group

cats = command_group("City Cats packs and deals.\n\nExample: minicade cats check my-content")
art_group = command_group()

GROUPS = {"cats": cats, "art": art_group}
