"""Results in, written working out."""
