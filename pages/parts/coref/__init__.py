"""The coreference lab."""
