"""Practice The Mind and MINDJOB alone. The command is public; these modules are not."""

__version__ = "1.2.0"
