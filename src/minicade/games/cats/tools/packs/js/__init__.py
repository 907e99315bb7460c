"""Read the data in a JavaScript file without running it."""
