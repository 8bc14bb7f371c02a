"""The slap drill: judging other seats' calls."""
