"""Cheat sheets: words to memorise, ordered cues and a default."""
