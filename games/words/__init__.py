"""Translated text: sentences for message codes, and the names of cards, numbers and lists."""

from .numbers import listed, number, ordinal, signed
from .saying import Voice, explain, say
from .sorting import alphabetical

__all__ = ["Voice", "alphabetical", "explain", "listed", "number", "ordinal", "say", "signed"]
