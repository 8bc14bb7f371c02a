"""The activities of The Mind, and what they share: cards, the fit, the coach and the lesson."""
