"""The sections of the page for the user's own files."""
