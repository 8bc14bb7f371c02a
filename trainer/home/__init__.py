"""The home menu, and today's practice."""
