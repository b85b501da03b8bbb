"""Detection of a misconfigured proxy in ordinary requests, for the page and the log."""
