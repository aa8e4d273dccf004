"""Coreference results in words and formulas."""
