"""Returns freed memory to the operating system."""

import ctypes
import sys


def trim_heap() -> None:
    """glibc keeps what a burst of work has freed, unless asked. Other C libraries do not."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
