"""One module a command, each with `run(arguments)`, and what they print with."""
