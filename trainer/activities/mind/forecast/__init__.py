"""The forecast: how far a table of doubles gets in The Mind, and what would help it most."""
