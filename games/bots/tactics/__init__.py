"""Fixed rules that narrow a computer player's choices."""
