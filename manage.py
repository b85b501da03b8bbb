#!/usr/bin/env python
"""The `hearts` command, for use from a checkout."""

from hearts_site.cli import main

if __name__ == "__main__":
    main()
