"""The computer levels. Each module has a `choose` function."""
