"""What Pond says, in both languages."""
