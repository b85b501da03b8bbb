class ConnectError(Exception):
    """A fault that ends the command, since trying again would not help."""


class UnavailableError(Exception):
    """The site gave no usable reply, and may do so later. The text is the cause."""


class RefusedError(Exception):
    """The API refused one request. The text is the site's own sentence."""

    def __init__(self, message: str, status: int, retry_after: float = 0) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after
