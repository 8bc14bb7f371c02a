"""Only this package reads keys, times them, or takes over the screen."""
