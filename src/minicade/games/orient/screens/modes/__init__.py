"""How each mode looks and sounds, and what joins that to its rule plugin."""
