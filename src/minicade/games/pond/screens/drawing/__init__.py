"""Drawings that the screens share."""
