"""What Pipe Rotate's screens draw with."""
