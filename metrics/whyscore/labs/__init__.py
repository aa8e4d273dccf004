"""The two labs, for any host: their state, links and messages, and what each shows."""
