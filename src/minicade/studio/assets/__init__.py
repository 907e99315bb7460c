"""A game's pictures, sounds and music: found in `assets/` by name, and converted for a target."""
