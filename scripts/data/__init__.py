"""Pinned sources in, one lexicon a language out."""
