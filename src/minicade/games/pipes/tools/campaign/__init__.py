"""Make the campaign: boards from recipes, with timings fitted to a curve of pass rates."""
