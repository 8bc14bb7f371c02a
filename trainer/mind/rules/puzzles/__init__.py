"""Rated puzzles: a few seconds of The Mind each, played on the real `Level`."""
