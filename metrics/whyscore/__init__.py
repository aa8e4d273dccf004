"""Evaluation metrics that show their working. The public names are listed in docs/library.md."""

from whyscore.core.errors import InputError, InputWarning

__all__ = ["InputError", "InputWarning"]
