"""The ordinal lab."""
