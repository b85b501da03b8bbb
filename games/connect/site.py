"""The HTTP side: finding a site's API, and calling it with a bot's token."""

import math
import os
import ssl
import time
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests
from django.utils.http import parse_http_date_safe
from requests.adapters import HTTPAdapter

from .errors import ConnectError, RefusedError, UnavailableError
from .typed import API_PATH, TOKEN_VARIABLE

TIMEOUT = 10  # seconds, on top of a request's own wait
LONGEST_RETRY_AFTER = 3600
MOST_REDIRECTS = 5
ACCOUNT = f"{API_PATH}/account"


class CertificateError(UnavailableError):
    """The site's certificate is not trusted, or it does not speak TLS."""


class Site:
    """A site's API. Its methods may be called from several threads."""

    def __init__(self, token: str, threads: int, warn: Callable[[str], None]) -> None:
        self.root = ""
        self._token = token
        self._warn = warn
        self._not_before = 0.0
        self._session = requests.Session()
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, HTTPAdapter(pool_maxsize=threads))

    def close(self) -> None:
        self._session.close()

    def locate(self, roots: Sequence[str]) -> None:
        """Set `root` to the first of these addresses that has the API. No token is sent."""
        failure: Exception = ConnectError(
            f"{roots[0]} is not a Hearts site, or is one too old to have the API. "
            "Give the address of the site's home page."
        )
        for root in roots:
            try:
                url, response = self._follow_redirects(root + ACCOUNT)
            except CertificateError as error:
                raise ConnectError(f"Cannot connect to {roots[-1]}: {error}.") from None
            if response.status_code in (401, 429) and _message(response):
                self.root = url.removesuffix(ACCOUNT)
                return
            if response.status_code >= 500 or response.status_code == 429:
                failure = UnavailableError(_status(response))
        raise failure

    def _follow_redirects(self, url: str) -> tuple[str, requests.Response]:
        """Follow redirects to the same route on the same host, such as from http to https."""
        for _ in range(MOST_REDIRECTS):
            response = self._send("GET", url)
            if not response.is_redirect:
                return url, response
            try:
                target = urljoin(url, response.headers["Location"])
                old, new = urlsplit(url), urlsplit(target)
            except ValueError:
                return url, response
            if not target.endswith(ACCOUNT) or new.query:  # such as a sign-in page
                return url, response
            if new.hostname != old.hostname or new.scheme not in ("https", old.scheme):
                raise ConnectError(
                    f"{url.removesuffix(ACCOUNT)} redirects to {target.removesuffix(ACCOUNT)}. "
                    "The token was not sent. If that is your site, give that address."
                )
            url = target
        raise ConnectError(f"{url.removesuffix(ACCOUNT)} redirects in a loop.")

    def account(self) -> dict[str, Any]:
        return self._call("GET", "account", needs="name")

    def turns(self, wait: int) -> list[dict[str, Any]]:
        return list(self._call("GET", f"turns?wait={wait}", needs="turns", wait=wait)["turns"])

    def move(self, game: str, turn: object, cards: str) -> None:
        self._call("POST", f"games/{game}/moves", {"turn": turn, "cards": cards})

    def game(self, game: str) -> dict[str, Any]:
        return self._call("GET", f"games/{game}", needs="finished")

    def start_game(self, level: str, rules: dict[str, Any]) -> str:
        """Start a game and return its id. A 429 is raised, since moves must go on meanwhile."""
        body = {"level": level, "rules": rules}
        return str(self._call_once("POST", "games", body, needs="id")["id"])

    def leave(self, game: str) -> None:
        self._call_once("POST", f"games/{game}/leave", None)

    def page(self, game: str) -> str:
        return f"{self.root}/games/{game}/"

    def _call(self, method: str, path: str, body: object = None, **more: Any) -> dict[str, Any]:
        """Call a route. After a 429, every thread waits for as long as `Retry-After` says."""
        while True:
            time.sleep(max(0, self._not_before - time.monotonic()))
            try:
                return self._call_once(method, path, body, **more)
            except RefusedError as refusal:
                if refusal.status != 429:
                    raise
                if self._not_before <= time.monotonic():
                    self._warn(f"The site asks for a pause: {refusal}")
                self._not_before = time.monotonic() + refusal.retry_after

    def _call_once(
        self, method: str, path: str, body: object, *, needs: str = "", wait: int = 0
    ) -> dict[str, Any]:
        url = f"{self.root}{API_PATH}/{path}"
        response = self._send(method, url, json=body, auth=self._authorize, wait=wait)
        status, reply, message = response.status_code, _json(response), _message(response)
        if 200 <= status < 300 and (not needs or needs in reply):
            return reply
        if status == 429:
            raise RefusedError(message or _status(response), status, _retry_after(response))
        # Anything else without the API's error form is a proxy's page, such as a 502 or a 404.
        if not message or not 400 <= status < 500:
            raise UnavailableError(_status(response))
        if status == 401:
            raise ConnectError(
                f"The token in {TOKEN_VARIABLE} was refused: {message} "
                f"Get a new one at {self.root}/accounts/bots/"
            )
        if status == 403:
            raise ConnectError(f"The site does not let this token play: {message}")
        raise RefusedError(message, status)

    def _authorize(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        # As `auth`, because an entry in ~/.netrc would replace a plain header.
        request.headers["Authorization"] = f"Bearer {self._token}"
        return request

    def _send(self, method: str, url: str, wait: int = 0, **options: Any) -> requests.Response:
        try:
            return self._session.request(
                method,
                url,
                allow_redirects=False,
                timeout=(TIMEOUT, TIMEOUT + wait),
                verify=os.environ.get("SSL_CERT_FILE") or True,
                **options,
            )
        except requests.RequestException as error:
            raise _explain(error) from None
        except (OSError, ValueError) as error:  # such as a missing file of certificates
            raise ConnectError(f"Cannot ask {url}: {error}") from None


def _explain(error: BaseException) -> UnavailableError:
    """Name a network error by its first cause, which requests wraps several times."""
    if isinstance(error, requests.Timeout):
        return UnavailableError("it did not answer in time")
    while cause := error.__cause__ or error.__context__:
        error = cause
    if isinstance(error, ssl.SSLCertVerificationError):
        return CertificateError(
            f"its certificate is not valid ({error.verify_message}). "
            "To trust a certificate of your own, name its file in SSL_CERT_FILE"
        )
    if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLEOFError):
        return CertificateError(
            f"HTTPS failed ({error.reason}). If the site has none, start its address with http://"
        )
    return UnavailableError(getattr(error, "strerror", None) or str(error))


def _json(response: requests.Response) -> dict[str, Any]:
    try:
        reply = response.json()
    except (ValueError, RecursionError):
        return {}
    return reply if isinstance(reply, dict) else {}


def _message(response: requests.Response) -> str:
    """Return the sentence of an error in the API's form, or "" for any other reply."""
    reply = _json(response)
    return str(reply.get("message", ""))[:500] if "error" in reply else ""


def _status(response: requests.Response) -> str:
    if response.is_redirect:
        return f"it redirects to {response.headers['Location']}"
    if response.ok:
        return "its reply is not the API's"
    return f"it answered {response.status_code} {response.reason}".strip()


def _retry_after(response: requests.Response) -> float:
    """Return the seconds to wait: at least one, also if the header is missing or malformed."""
    value = response.headers.get("Retry-After", "")
    try:
        seconds = float(value)
    except ValueError:
        seconds = (parse_http_date_safe(value) or 0) - time.time()
    return 1 if math.isnan(seconds) else min(max(seconds, 1), LONGEST_RETRY_AFTER)
