"""The map that most screens show, and what is drawn on it."""
