"""Training and scoring the guesser, the same way for every language."""
