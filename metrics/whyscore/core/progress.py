"""How long work says how far it has got."""

from collections.abc import Callable

OnProgress = Callable[[float], object]
"""Called with the share that is done, from 0 to 1."""
