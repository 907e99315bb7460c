"""Solve a level of any game, and check the proofs that its level files carry."""
