"""The people whom the player plays with: friends, doubles, and the forecast for their table."""
