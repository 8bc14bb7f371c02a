"""Spoken answers. Only `extra` may be imported without the voice extra."""
