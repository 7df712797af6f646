"""What the rule-aware schedule saves, on simulated learners."""
