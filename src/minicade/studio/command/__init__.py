"""What commands are written with, Minicade's and a game's alike."""
