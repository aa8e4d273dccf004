"""Files in, numbers out: scores, intervals and errors, for every host alike."""
