"""The checks of `hearts doctor` and of the admin panel's first page."""
