"""The environment file: one NAME=value on each line.

Nothing is expanded. A line that a shell, systemd and Docker would read differently is refused,
because a wrong guess could start an empty site or make a private one public.
"""

import os
import re
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

_ASSIGNMENT = re.compile(r"[ \t]*(?P<name>[A-Za-z_][A-Za-z0-9_]*)[ \t]*=(?P<value>.*)")
_QUOTED = re.compile(r"""[ \t]*(?:'(?P<single>[^']*)'|"(?P<double>(?:\\.|[^"\\])*)")""")
# A lone $ inside a word, as in a password, is plain text.
_EXPANSION = re.compile(r"\$[{(]|(?<![^\s/:=@])\$[A-Za-z_]|\$[A-Z_]{2}|`.*`")
_AS_TEXT = "put the value in 'single quotes' if it is plain text"
_AMBIGUOUS_WITHOUT_QUOTES = (
    (r"\\[ \t]*$", f"ends with a backslash. Keep each setting on one line, or {_AS_TEXT}"),
    (r"\\", f"has a backslash. Remove it, or {_AS_TEXT}"),
    (r"[ \t][#;]", f"has a comment after its value. Give it a line of its own, or {_AS_TEXT}"),
    (r"[ \t][A-Z][A-Z0-9_]+=", f"has a second setting. Give it a line of its own, or {_AS_TEXT}"),
)


def load(setting: str) -> None:
    """Load the environment file named by the variable `setting`.

    It fills in only the variables that are unset or empty.
    """
    if not (path := os.environ.get(setting, "").strip()):
        return
    try:
        values = parse(Path(os.path.expanduser(path)).read_text("utf-8-sig"))  # noqa: PTH111
        for name, value in values.items():
            if not os.environ.get(name, "").strip():
                _set(name, value)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise ImproperlyConfigured(f"Cannot read {path}, which {setting} names: {cause}.") from None


def parse(text: str) -> dict[str, str]:
    """Parse an environment file's text into a dictionary.

    A ValueError names the bad line, but never quotes it: it may hold a password.
    """
    values = {}
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip() or line.lstrip().startswith(("#", ";")):
            continue
        if not (assignment := _ASSIGNMENT.fullmatch(line)):
            raise ValueError(f"line {number} is not NAME=value")
        name = assignment["name"]
        try:
            values[name] = value = _read_value(assignment["value"])
            if name == "HEARTS_DATA_DIR" and _is_relative(value.strip()):
                raise ValueError("depends on the current folder. Write the full path")
        except ValueError as error:
            raise ValueError(f"line {number} ({name}) {error}") from None
    return values


def with_values(text: str, values: dict[str, str]) -> str:
    """Return an environment file's text with `values` set, and every other line unchanged."""
    missing = dict(values)
    lines = text.removesuffix("\n").split("\n")
    for index, line in enumerate(lines):
        if (assignment := _ASSIGNMENT.fullmatch(line)) and (name := assignment["name"]) in values:
            lines[index] = f"{name}={values[name]}"
            missing.pop(name, None)
    return "\n".join([*lines, *(f"{name}={value}" for name, value in missing.items()), ""])


def _set(name: str, value: str) -> None:
    try:
        os.environ[name] = value
    except UnicodeEncodeError as error:
        raise ValueError(
            f"{name} has a character that this locale ({error.encoding}) lacks. "
            "Run the command with PYTHONUTF8=1, or in a UTF-8 locale"
        ) from None


def _read_value(written: str) -> str:
    if not written.lstrip(" \t").startswith(("'", '"')):
        return _read_bare(written)
    if not (quoted := _QUOTED.match(written)):
        raise ValueError("leaves a quote open. Close it on the same line")
    if written[quoted.end() :].strip():
        raise ValueError("has text after its closing quote. A comment needs a line of its own")
    if quoted["single"] is not None:
        return quoted["single"]
    escape = re.compile(r'\\(["\\`$])')
    _refuse_expansion(escape.sub("-", quoted["double"]))
    return escape.sub(r"\1", quoted["double"])


def _read_bare(written: str) -> str:
    escape = re.compile(r"\\([^\w\s]| (?=.*\S))")
    unescaped = escape.sub("-", written)
    for pattern, fault in _AMBIGUOUS_WITHOUT_QUOTES:
        if re.search(pattern, unescaped):
            raise ValueError(fault)
    _refuse_expansion(unescaped)
    return escape.sub(r"\1", written.strip(" \t"))


def _refuse_expansion(text: str) -> None:
    if _EXPANSION.search(text):
        raise ValueError(
            f"has a variable or a command, which is not expanded. Write it out, or {_AS_TEXT}"
        )


def _is_relative(folder: str) -> bool:
    return bool(folder) and not folder.startswith("~") and not Path(folder).is_absolute()
