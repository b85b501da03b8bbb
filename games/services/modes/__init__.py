"""The modes of play: against computers, matchmaking, rooms, rematches, practice and tutorial."""
