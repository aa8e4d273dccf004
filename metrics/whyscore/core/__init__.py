"""What every room shares: errors, array types, the metric record, and wording."""
