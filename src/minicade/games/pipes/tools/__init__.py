"""Pipe Rotate at design time: level and skin files, and their checks."""
