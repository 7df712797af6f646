"""The letter-by-letter LSTMs that draw the curves, for every language."""
