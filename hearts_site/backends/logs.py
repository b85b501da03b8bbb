"""A log formatter that redacts secrets, which an exception's message may quote."""

import logging
import re

from django.db import InterfaceError, OperationalError

_RANKS = "two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace|[2-9]|10"
# tests/site/test_logs.py checks these against every route.
_PATHS_WITH_KEYS = (
    r"/(?:accounts|friends)/[\w-]+|/calendar|/challenges|/invitation|/join|/pad|/unsubscribe"
)
_NO_SOURCE_FILE = r'(?![\w/.-]{1,200}\.py", line )'
_REDACTIONS = (
    # PostgreSQL quotes the rows and statements that it refuses.
    (r"(?m)^(DETAIL|CONTEXT|LINE \d+):.*", r"\1: [hidden]"),
    (r"(\w+://[^\s:/@]*):[^\s@]+@", r"\1:[hidden]@"),
    (r"(?i)hearts_[0-9a-f]{16,}", "[token]"),
    # A query may hold a room's code, or the address to go to after signing in.
    (r"(?<=[/\w])\?[\w-]+=\S+", "?[hidden]"),
    (rf"({_PATHS_WITH_KEYS})/{_NO_SOURCE_FILE}[^\s\"')]+", r"\1/[hidden]"),
    (r"(?<![\w-])(?:10|[2-9TJQKA])[CDHS♣♦♥♠](?![\w-])", "[card]"),
    (rf"(?i)\b(?:{_RANKS}) of (?:club|diamond|heart|spade)s\b", "[card]"),
)
_PATTERNS = [(re.compile(pattern), replacement) for pattern, replacement in _REDACTIONS]
# Django logs here the errors of signal receivers and callbacks that run after a commit.
_AFTER_COMMIT_LOGGERS = ("django.dispatch", "django.db.backends.base")


def _needs_no_traceback(record: logging.LogRecord) -> bool:
    """True for a refused request, or a database lost after a commit: neither is a code fault."""
    if record.name in _AFTER_COMMIT_LOGGERS and record.exc_info:
        return isinstance(record.exc_info[1], OperationalError | InterfaceError)
    return str(record.name).startswith("django.security.")


class RedactingFormatter(logging.Formatter):
    """Redacts cards, and the keys, codes, tokens and passwords in URLs."""

    def format(self, record: logging.LogRecord) -> str:
        if _needs_no_traceback(record):
            record = logging.makeLogRecord(vars(record) | {"exc_info": None, "exc_text": None})
        text = super().format(record)
        for pattern, replacement in _PATTERNS:
            text = pattern.sub(replacement, text)
        return text
