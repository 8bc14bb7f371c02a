"""This package derives figures, verdicts and advice from saved sessions. It knows neither game."""
