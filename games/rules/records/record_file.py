"""Streaming reader for files of game records. It holds one record in memory at a time."""

import io
import json
import re
from collections.abc import Iterator
from typing import IO, NamedTuple

from games.rules.errors import HeartsError, MalformedError, quoted
from games.rules.messages.message import Message

from .record import Record, read_record

MAX_RECORD_BYTES = 2_000_000
MAX_NESTING = 16

_BLOCK = 16_384
_ROUNDS_KEY = re.compile(r'"rounds"\s*:')
_HANDS_KEY = re.compile(r'"hands"\s*:')
_TOO_BIG = Message("too_big")
_TOO_DEEP = Message("too_deep", levels=MAX_NESTING)
_OPENS_RECORD = re.compile(r'\s*\{\s*"(format|rules|players|rounds)"', re.IGNORECASE)
_INSIDE_RECORD = re.compile(r'[\s\]},"]|\{\s*"(hands|passes|plays|moon_choice)"')
_BETWEEN_RECORDS = re.compile(r"[\s,\x1a]*")


def read_records(file: IO[bytes]) -> Iterator[Record | HeartsError]:
    """Yield each record in the file, or its error. Reading goes on after a broken record."""
    found = False
    for line_number, text in _split_records(_as_text(file)):
        try:
            for document in _documents(text, line_number):
                found = True
                yield _checked(document)
        except MalformedError as error:
            found = True
            yield error
    if not found:
        yield MalformedError(Message("empty_file"))


class Survey(NamedTuple):
    records: int
    rounds: int
    characters: int  # not counting white space


def survey(file: IO[bytes]) -> Survey:
    """Estimate a file's numbers of records and rounds by counting keys, without parsing it."""
    records = rounds = characters = 0
    text, rest = _as_text(file), ""
    while block := text.read(_BLOCK):
        characters += len(block) - sum(map(block.count, " \t\n"))
        # A key that is cut in two is counted with the block in which it ends.
        block = rest + block.lower()
        records += len(_ROUNDS_KEY.findall(block)) - len(_ROUNDS_KEY.findall(rest))
        rounds += len(_HANDS_KEY.findall(block)) - len(_HANDS_KEY.findall(rest))
        rest = block[-20:]
    return Survey(records, rounds, characters)


def _checked(document: object) -> Record | HeartsError:
    try:
        return read_record(document)
    except HeartsError as error:
        return error


def _as_text(file: IO[bytes]) -> IO[str]:
    r"""Decode a file as a text stream, choosing the encoding as `json.loads` does.

    A bad byte becomes `\xNN`, which is invalid JSON.
    """
    stream = io.BufferedReader(file)  # type: ignore[type-var]
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek()[:4]), "backslashreplace")


def _split_records(text: IO[str]) -> Iterator[tuple[int, str | None]]:
    """Split a file into one piece of text for each game record, without parsing the JSON.

    Invalid JSON is thus split too. Yields each piece's first line number and its text, with None in
    place of the text as soon as it exceeds the size limit.
    """
    lines: list[str] = []
    start = size = blanks = 0
    last_mark, in_list, line_ended = "", False, True
    for number, line in _lines(text):
        begins = line_ended and line.strip() and not in_list and _begins_record(line, last_mark)
        if begins or (not start and line.strip()):
            if lines:
                yield start, "".join(lines)
            lines, start, size, blanks, in_list = [], number, 0, 0, line.strip() == "["
        line_ended, last_mark = line.endswith("\n"), line.rstrip()[-1:] or last_mark
        if start and size <= MAX_RECORD_BYTES:
            lines.append(line)
            size += len(line.encode(errors="replace")) if line.strip() else 0
            blanks += 0 if line.strip() else line.count("\n") or 1
            if size > MAX_RECORD_BYTES or blanks > MAX_RECORD_BYTES:
                lines, size = [], MAX_RECORD_BYTES + 1
                yield start, None
    if lines:
        yield start, "".join(lines)


def _lines(text: IO[str]) -> Iterator[tuple[int, str]]:
    """Yield each line of the file with its number. Long runs of blank lines come in blocks."""
    number = 1
    while block := text.read(_BLOCK) + text.readline(MAX_RECORD_BYTES + 1):
        for line in [block] if block.isspace() else io.StringIO(block):
            yield number, line.lstrip("\ufeff")
            number += line.count("\n")


def _begins_record(line: str, last_mark: str) -> bool:
    if _OPENS_RECORD.match(line):
        return True
    return not _INSIDE_RECORD.match(line) and not (line.strip() == "{" and last_mark in "[,:")


def _documents(text: str | None, line_number: int) -> Iterator[object]:
    if text is None:
        raise _on_line(line_number, _TOO_BIG)
    end = 0
    while (start := _skip_separators(text, end)) < len(text):
        try:
            document, end = _DECODER.raw_decode(text, start)
            _check_nesting(document, MAX_NESTING)
        except json.JSONDecodeError as error:
            raise _syntax_error(error, line_number) from None
        except RecursionError:
            raise _on_line(line_number, _TOO_DEEP) from None
        except MalformedError as error:
            raise _on_line(line_number, error.message) from None
        except ValueError:
            raise _on_line(line_number, Message("number_too_long")) from None
        is_list_of_records = isinstance(document, list) and isinstance([*document, 0][0], dict)
        yield from document if is_list_of_records else [document]


def _skip_separators(text: str, position: int) -> int:
    match = _BETWEEN_RECORDS.match(text, position)
    return match.end() if match else position


def _on_line(number: int, cause: Message | None) -> MalformedError:
    return MalformedError(Message("on_line", line=number, cause=cause))


def _syntax_error(error: json.JSONDecodeError, first_line: int) -> MalformedError:
    if error.pos >= len(error.doc.rstrip()):
        return _on_line(first_line, Message("cut_off"))
    if error.doc.startswith("\\x", error.pos):
        return _on_line(first_line + error.lineno - 1, Message("not_unicode"))
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    found = quoted(error.doc[error.pos : error.pos + 12].strip())
    place = {"line": first_line + error.lineno - 1, "column": error.colno}
    return MalformedError(
        Message("bad_json", cause=cause[0].lower() + cause[1:], given=found, **place)
    )


def _check_nesting(value: object, levels_left: int) -> None:
    if isinstance(value, dict | list):
        if not levels_left:
            raise MalformedError(_TOO_DEEP)
        for item in value.values() if isinstance(value, dict) else value:
            _check_nesting(item, levels_left - 1)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    unique: dict[str, object] = {}
    for key, value in pairs:
        if key in unique and unique[key] != value:
            raise MalformedError(Message("repeated_key", given=quoted(key)))
        unique[key] = value
    return unique


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
