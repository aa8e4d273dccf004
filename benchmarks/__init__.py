"""Speed measurements. Run one from the repository root: python -m benchmarks.NAME"""
