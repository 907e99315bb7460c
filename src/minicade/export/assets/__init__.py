"""What needs a game's bundled program: checking the names written in it, and cutting its font."""
