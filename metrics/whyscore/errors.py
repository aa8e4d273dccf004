"""The one error and the one warning that input can cause."""


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and the place, and is fit to show."""


class InputWarning(UserWarning):
    """Input that was used after a repair, which the message describes."""
