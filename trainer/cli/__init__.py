"""This package defines the click commands. Each command imports what it needs only when it runs."""
