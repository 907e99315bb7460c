"""Hex Trails at design time: level files, the generator, baking and art."""
