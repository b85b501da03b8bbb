"""The positions and sentences of each lesson. `tests/lessons/` checks them."""
