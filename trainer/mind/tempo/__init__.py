"""The tempo drill: one card at a time, to a partner's pace."""
