"""The command groups. Modules in `commands` add their commands to these."""

from minicade.studio.command.groups import command_group

root = command_group("Make, test and ship casual mini-games.\n\nExample: minicade play cats")
export = command_group("Ship a game.\n\nExample: minicade export html cats -o cats.html")
art = command_group("Measure, slice and build art.\n\nExample: minicade art inspect sheet.png")

GROUPS = {"export": export, "art": art}
