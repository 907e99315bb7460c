"""Pond's tools: runs, sweeps, experiments and level checks."""
