"""Orienteer's tools: course, track and map files, scoring, results and simulation."""
