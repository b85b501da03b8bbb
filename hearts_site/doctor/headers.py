"""Detection of response headers, added by a proxy, that break the site's pages."""

from email.message import Message
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

# What the pages need, each with the directive that applies if it is missing.
_NEEDED = {
    "form-action": "",
    "script-src": "default-src",
    "style-src": "default-src",
    "connect-src": "default-src",
}
_NEEDED_IN_A_SANDBOX = {"allow-forms", "allow-same-origin", "allow-scripts"}


def harmful(headers: Message, origin: str) -> list[str]:
    """Name each harmful header. No Referrer-Policy is, since every page states its own."""
    found = [
        f"Content-Security-Policy: {directive}"
        for policy in ",".join(headers.get_all("Content-Security-Policy", [])).split(",")
        for directive in _blocking_directives(policy, origin)
    ]
    cleared = ",".join(headers.get_all("Clear-Site-Data", []))
    if '"cookies"' in cleared or '"*"' in cleared:
        found.append("Clear-Site-Data")
    return found


def _blocking_directives(policy: str, origin: str) -> list[str]:
    parts = [words for part in policy.lower().split(";") if (words := part.split())]
    directives = {name: set(values) for name, *values in reversed(parts)}  # The first one counts.
    found = [
        name
        for name, fallback in _NEEDED.items()
        if not _allows(directives.get(name, directives.get(fallback, {"*"})), origin)
    ]
    if "data:" not in directives.get("img-src", directives.get("default-src", {"data:"})):
        found.append("img-src")  # QR codes.
    if not directives.get("sandbox", _NEEDED_IN_A_SANDBOX) >= _NEEDED_IN_A_SANDBOX:
        found.append("sandbox")
    if "require-trusted-types-for" in directives:
        found.append("require-trusted-types-for")
    return found


def _allows(sources: set[str], origin: str) -> bool:
    address = urlsplit(origin)
    return bool(sources & {"'self'", "http:", f"{address.scheme}:"}) or any(
        fnmatchcase(address.netloc, source.rpartition("://")[2].partition("/")[0])
        for source in sources
    )
