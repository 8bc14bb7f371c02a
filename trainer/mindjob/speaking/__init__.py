"""Answering MINDJOB out loud. Only `words` may be imported without the voice extra."""
