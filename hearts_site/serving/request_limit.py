"""A size limit on request bodies, which Daphne and Django would store whatever their size.

It also stops Twisted from parsing each form on the event loop, since Django does that anyway.
"""

from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest

LARGEST_REQUEST = 16 * 1024 * 1024
REFUSAL = (
    b"HTTP/1.1 413 Content Too Large\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
    b"That is too large: this site takes at most %d MB at once.\n" % (LARGEST_REQUEST >> 20)
)


class LimitedRequest(WebRequest):  # type: ignore[misc]
    _received = 0
    _refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        self._refuse_past_limit(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        # A chunked body states no length.
        self._received += len(data)
        self._refuse_past_limit(self._received)
        if not self._refused:
            super().handleContentChunk(data)

    def process(self) -> Any:
        # Daphne would take it from any client as the prefix of every link, cached ones included.
        self.requestHeaders.removeHeader(b"daphne-root-path")
        return None if self._refused else super().process()

    def _refuse_past_limit(self, size: int) -> None:
        if size > LARGEST_REQUEST and not self._refused:
            self._refused = True
            self.channel.write(REFUSAL)
            self.channel.loseConnection()


class LimitedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: object) -> Any:  # noqa: N802
        protocol = super().buildProtocol(address)
        protocol.requestFactory = LimitedRequest
        return protocol
