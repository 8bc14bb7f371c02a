"""The live loop, and the way through each game from its ready screen to its results."""
