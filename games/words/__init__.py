"""The edge at which codes and parameters become whole sentences, in the active language."""

from .numbers import listed, number, ordinal, signed
from .saying import Voice, explain, say
from .sorting import alphabetical

__all__ = ["Voice", "alphabetical", "explain", "listed", "number", "ordinal", "say", "signed"]
