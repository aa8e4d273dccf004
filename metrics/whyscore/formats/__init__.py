"""Readers: text in, documents and warnings out."""
