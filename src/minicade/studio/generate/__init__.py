"""Make a campaign for any game, from its rules and a function that proposes levels."""
