"""For developers. Run one from the repository's root: python -m tools.NAME"""
