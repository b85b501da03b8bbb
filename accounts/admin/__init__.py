"""The admin panel's pages for players, invitations and the outbox."""

from . import admission, outbox, users  # noqa: F401 (importing them registers their pages)
