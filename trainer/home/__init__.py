"""This package holds the title screen, the home menu, Settings, Progress and today's practice."""
