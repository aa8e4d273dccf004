"""The sections of the page that tests an intuition."""
