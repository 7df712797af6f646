"""Nouns, their forms and other words; reading typed text and matching it to them."""

from app.lexicon.entry import Entry
from app.lexicon.store import Lexicon, lexicon_of

__all__ = ["Entry", "Lexicon", "lexicon_of"]
