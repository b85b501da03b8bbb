"""Reading what a view answered."""

from html import unescape

from asgiref.sync import async_to_sync
from django.utils.html import strip_tags


def text_of(response):
    """What the page's main part says, on one line."""
    main = response.content.decode().partition("<main")[2].partition("</main>")[0]
    return " ".join(unescape(strip_tags("<main" + main.replace("><", "> <"))).split())


@async_to_sync
async def pieces_of(response):
    return [piece async for piece in response.streaming_content]


def download(client, path):
    return b"".join(pieces_of(client.get(path))).decode("utf-8-sig")
