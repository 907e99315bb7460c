"""The rule plugins, one for each mode."""
