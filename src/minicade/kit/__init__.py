"""What level-based games share: title, map, play frame, result, daily, lessons and editor."""
