"""What a player's waits show of their timing: the errors, a fitted model, and habits."""
