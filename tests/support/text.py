"""The text of pages and downloads."""

from html import unescape

from asgiref.sync import async_to_sync
from django.utils.html import strip_tags


def plain(html):
    """The words of some HTML, on one line. A tag parts words only where it meets another tag."""
    return " ".join(unescape(strip_tags(html.replace("><", "> <"))).split())


def text_of(response):
    """The words of a page's `main` element, or of all of a fragment that has none."""
    _, opening, rest = response.text.partition("<main")
    return plain(opening + rest.partition("</main>")[0] if opening else response.text)


@async_to_sync
async def pieces_of(response):
    return [piece async for piece in response.streaming_content]


def download(client, path):
    return b"".join(pieces_of(client.get(path))).decode("utf-8-sig")
