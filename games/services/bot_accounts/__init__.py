"""Play by bot accounts: their own games, the moves that they owe, and their answers."""
