"""This package reads and writes sessions, players, state files, enrolled words and exports."""
