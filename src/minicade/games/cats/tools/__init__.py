"""Design-time tools for City Cats."""
