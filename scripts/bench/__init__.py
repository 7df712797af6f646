"""Every speed figure in the docs. Ratios are measured side by side, on words that do not repeat."""
