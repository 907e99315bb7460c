"""The screens. Outside `modes`, they know the contract of a mode, and no mode."""
