"""The parts of a game: seats, rounds, chips and chat."""
