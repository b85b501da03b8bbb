"""The `hearts-record/1` format and its files."""
