"""The one error and the one warning that input can cause."""

from whyscore.core.message import Message


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and the place, and is fit to show."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message

    @property
    def code(self) -> str:
        """Which fault it is, for a fault that one of the user's options can mend."""
        return self.message.code if isinstance(self.message, Message) else "invalid_input"


class InputWarning(UserWarning):
    """Input that was used after a repair, which the message describes."""
