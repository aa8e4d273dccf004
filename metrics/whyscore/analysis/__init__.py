"""Files in, tables out: scores, intervals and errors, for the command line and the page alike."""
