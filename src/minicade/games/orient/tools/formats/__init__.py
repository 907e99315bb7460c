"""Readers for other programs' file formats."""
