"""State in, lines of rich text out; keys in, actions out."""
