"""Offline work: building lexicons, training, benchmarks. Run from a checkout."""
