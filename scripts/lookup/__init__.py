"""Measuring how typed text is read."""
