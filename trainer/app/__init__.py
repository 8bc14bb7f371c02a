"""This package holds the live loop, and leads each game from its ready screen to its results."""
