"""The decks of MINDJOB: their files, and which of them the player has chosen."""
