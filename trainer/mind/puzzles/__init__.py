"""Rated puzzles: a few seconds of The Mind at a time."""
