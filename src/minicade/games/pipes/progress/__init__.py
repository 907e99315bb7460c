"""What a player has chosen and achieved, and which levels that opens."""
