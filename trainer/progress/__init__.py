"""Figures, fits, trends and advice, all derived from saved sessions."""
