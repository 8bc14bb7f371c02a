"""The click commands. Wiring only: each imports what it needs when it runs."""
