"""What a player's waits show of their timing: the fit, their habits, and whether they improve."""
