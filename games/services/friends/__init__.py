"""Friends: requests, online status, invitations to a table, and blocking."""

from .friendships import friends_of, requests_for
from .invitations import invitations_for
from .online import friends_here, may_see_presence

__all__ = ["friends_here", "friends_of", "invitations_for", "may_see_presence", "requests_for"]
