"""The admin panel's pages for players, invitations and the outbox."""

from . import admission, api_tokens, outbox, users  # noqa: F401 (importing registers their pages)
