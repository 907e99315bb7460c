"""Level files, for any game: one JSON file for each level, and their playing order."""
