"""The same games on a virtual clock, with a stand-in for the player."""
