"""MINDJOB: cards, the answer rule, the drill, the table and opponents. No IO and no clock."""
