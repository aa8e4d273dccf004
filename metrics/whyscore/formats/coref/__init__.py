"""Readers of coreference files. `formats.corpus` is their front door."""
