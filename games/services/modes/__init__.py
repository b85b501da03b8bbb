"""Ways to play: solo, matchmaking, rooms, rematches, practice, the guided hand and the coach."""
