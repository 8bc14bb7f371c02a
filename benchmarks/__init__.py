"""Measurements behind the figures in docs/. Run one with `make bench NAME=teammates`."""
