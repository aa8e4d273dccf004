"""The static site: the labs and lessons as files, with Python running in the browser."""
