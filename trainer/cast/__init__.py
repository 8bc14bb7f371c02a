"""The characters who sit at the table in both games: their faces, and their ways of talking."""
