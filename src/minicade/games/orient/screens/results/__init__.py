"""A runner's results, and an organiser's lists."""
