"""Practice The Mind and MINDJOB alone. The command is public, but these modules are not."""

__version__ = "2.0.0"
