"""Practice The Mind and MINDJOB alone. The command is public; these modules are not."""
