"""CSV, TSV and xlsx as columns of text, for both kinds of reader."""
