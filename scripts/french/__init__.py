"""The French study: analyses of the four LSTMs, in the order of the paper."""
