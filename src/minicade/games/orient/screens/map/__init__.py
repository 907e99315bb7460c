"""The map that most screens show."""
