"""The activities of MINDJOB, and what they share: cards, answers, weak spots and the lesson."""
