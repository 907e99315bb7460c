"""Where Orienteer differs from what the shared tests take a game to be."""

REFUSES_A_BAD_FILE = False  # it warns, unless nothing in the folder can be used
