"""What the pages show of a user's files. Workers run these, so each result is small, however large the files."""
