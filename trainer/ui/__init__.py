"""Text, layouts, charts and key bindings, and the screens that are the same for every activity."""
