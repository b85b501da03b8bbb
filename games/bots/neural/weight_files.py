"""The files of the shipped weights. Using this module does not load numpy."""

from hashlib import sha256
from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights")
NAMES = ("player", "belief")


def fingerprint() -> str:
    """A hash of all the shipped weights."""
    return sha256(b"".join((WEIGHTS / f"{name}.npz").read_bytes() for name in NAMES)).hexdigest()
