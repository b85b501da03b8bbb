"""The admin panel's pages for players and invitations."""

from . import admission, users  # noqa: F401 (importing them registers their pages)
