"""Fitting and scoring the weights that find the nouns of a text. See docs/texts.md."""
