"""Evaluation metrics that show their working. The public names are listed in docs/library.md."""

from whyscore.errors import InputError, InputWarning

__all__ = ["InputError", "InputWarning"]
