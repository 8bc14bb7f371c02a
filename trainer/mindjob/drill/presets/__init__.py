"""Sprint and Survival on screen. Their rules are in `rules/presets.py`."""
