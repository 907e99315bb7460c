"""What is kept in the player's save: their courses, past runs and result lists."""
