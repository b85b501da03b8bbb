"""Sanitising of user-entered text."""

import unicodedata

# Marks that reorder the text around them, which could make a line seem to be someone else's.
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def printable(text: str) -> str:
    """Reduce text to one line, without control characters, surrogates or bidirectional marks."""
    return "".join(
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and unicodedata.bidirectional(character) not in _REORDERING
    ).strip()
