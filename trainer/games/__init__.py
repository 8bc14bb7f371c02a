"""The rules and the simulated players of both games, with no IO and no clock."""
