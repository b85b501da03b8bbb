"""Services for results: scoring a round, the chip ledger, ending a game, ratings and statistics."""
