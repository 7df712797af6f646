"""Choosing, scoring and describing the cheat sheets."""
