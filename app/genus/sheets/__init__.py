"""Cheat sheets: words to memorise, ordered cues and a default."""

from genus.sheets.catalogue import DEFAULT_SIZE, rule_for, sheet_of, sizes_of
from genus.sheets.sheet import Rule, Sheet

__all__ = ["DEFAULT_SIZE", "Rule", "Sheet", "rule_for", "sheet_of", "sizes_of"]
