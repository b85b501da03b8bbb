"""Bearer tokens: who is calling, what they may do, and how often."""

from typing import cast

from django.http import HttpRequest
from ninja.security import HttpBearer

from accounts.limits import RateLimit, client_address
from accounts.models import ApiToken, User
from accounts.services import tokens
from accounts.services.moderation import suspension_message
from games.api.errors import ApiError
from games.live.push.waiting_bots import long_poll_of

# These two count an owner and all their bots together. The window for play is short, so that a
# bot which is told to wait still answers before its clock runs out.
READING = RateLimit("api-read", 600, 60)
PLAYING = RateLimit("api-play", 1000, 10)
FAILURES = RateLimit("api-failure", 60, 60)  # For one address. It never holds up a valid token.


class Token(HttpBearer):
    def __init__(self, limit: RateLimit, *, plays: bool = False, idle: bool = False) -> None:
        self.limit, self.plays, self.idle = limit, plays, idle
        super().__init__()

    def __call__(self, request: HttpRequest) -> User:
        scheme, _, secret = request.headers.get(self.header, "").strip().partition(" ")
        if scheme.lower() != self.openapi_scheme or not secret:
            how = "Send your token in the header Authorization: Bearer TOKEN."
            raise _unauthorized(request, "no_token", how)
        return self.authenticate(request, secret.strip())

    def authenticate(self, request: HttpRequest, token: str) -> User:
        found = tokens.authenticate(token, idle=self.idle)
        if found is None:
            why = "This site does not know that token. It may have been revoked."
            raise _unauthorized(request, "bad_token", why)
        user = found.user
        if not long_poll_of(request).resumed:
            enforce(self.limit, user.owner_id or user.pk)
        _refuse_suspended(user)
        if self.plays and not (user.is_bot and found.scope == ApiToken.Scope.PLAY):
            why = "This token only reads. Playing needs a bot's playing token."
            raise ApiError(403, "read_only", why)
        return user


reader = Token(READING)
poller = Token(PLAYING)  # Reads what a bot asks for between its moves.
player = Token(PLAYING, plays=True)
waiter = Token(PLAYING, plays=True, idle=True)  # Saves the token's last use rarely.


def caller(request: HttpRequest) -> User:
    """Return the account whose token the request has."""
    return cast(User, request.auth)  # type: ignore[attr-defined]


def enforce(limit: RateLimit, key: object) -> None:
    """Count a request, and answer 429 if it is over the limit."""
    if not limit.allow(key):
        wait = limit.seconds_left(key)
        why = f"The limit is {limit.count} requests in {limit.seconds} s. Try again in {wait} s."
        raise ApiError(429, "rate_limited", why, {"Retry-After": str(wait)})


def _unauthorized(request: HttpRequest, code: str, message: str) -> ApiError:
    enforce(FAILURES, client_address(request))
    return ApiError(401, code, message, {"WWW-Authenticate": "Bearer"})


def _refuse_suspended(user: User) -> None:
    if not user.is_active:
        raise ApiError(403, "suspended", suspension_message(user))
    if user.owner and not user.owner.is_active:
        raise ApiError(403, "suspended", "An administrator has suspended this bot's owner.")
