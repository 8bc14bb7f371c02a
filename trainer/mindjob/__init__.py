"""MINDJOB: its rules, its decks, its activities, and its ladder."""
