"""The OpenAPI description: django-ninja's, with the errors that every route of a kind has."""

from functools import cache
from typing import Any

from django.conf import settings
from ninja import NinjaAPI

from games.api import ROOT
from games.api.auth import FAILURES, PLAYING, READING
from games.api.errors import LARGEST_BODY

INTRODUCTION = f"""\
Requests and replies are JSON. Send a token in the header `Authorization: Bearer TOKEN`. A \
person's token reads, and a bot's also plays.

A list gives its `items` a page at a time. Unless `next` is null, send it as `cursor` for more.

An error is `{{"error": CODE, "message": SENTENCE}}`. After a 429 or a 503, wait for the seconds \
in `Retry-After`.

An owner and their bots together may make {PLAYING.count} requests in {PLAYING.seconds} s to the \
routes for play, and {READING.count} in {READING.seconds} s to the others. One address may send a \
wrong token {FAILURES.count} times in {FAILURES.seconds} s."""

MEANINGS = {
    400: "The request is malformed, or its body is not a JSON object.",
    401: "The token is missing, unknown or revoked.",
    403: "The account may not do or see this, or it is suspended.",
    404: "There is no such thing.",
    409: "It is too late for this.",
    413: f"The body has more than {LARGEST_BODY // 1024} KB.",
    422: "A value is invalid, or the rules refuse it.",
    429: "A limit is reached.",
    503: "The site cannot answer now.",
}
RETRY_AFTER = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}


def describe(api: NinjaAPI) -> dict[str, Any]:
    """Return the description, which all callers share and none may change."""
    return _describe(api, settings.HEARTS_PREFIX + ROOT)


@cache  # Anyone can ask for it, and it is slow to make.
def _describe(api: NinjaAPI, root: str) -> dict[str, Any]:
    description = dict(api.get_openapi_schema(path_prefix=root))
    for operations in description["paths"].values():
        for method, operation in operations.items():
            operation["responses"] = _responses(method, operation)
    return description


def _responses(method: str, operation: dict[str, Any]) -> dict[str, Any]:
    responses = operation["responses"]
    places = {each["in"] for each in operation["parameters"]}
    has_body = "requestBody" in operation
    implied = {
        400: True,
        404: "path" in places,
        413: method == "post",
        422: has_body or "query" in places,
        503: True,
    }
    for status, meaning in MEANINGS.items():
        if status in responses or implied.get(status):
            responses[status] = responses[401] | {"description": meaning}
    for status in (429, 503):
        responses[status]["headers"] = {"Retry-After": RETRY_AFTER}
    return {str(status): responses[status] for status in sorted(responses)}
