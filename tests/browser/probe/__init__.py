"""A game with a button for each thing that a platform does for it."""
