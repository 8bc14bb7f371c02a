"""The only code that reads keys, times them or takes over the screen."""
