"""Everything that can be played, with a folder each."""
