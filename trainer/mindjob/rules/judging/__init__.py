"""The slap drill: one turn of the real table after another, with the player as the judge."""
