"""Readers of ordinal labels. `formats.ratings` is their front door."""
