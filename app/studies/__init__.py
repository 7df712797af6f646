"""The three studies as reports: our results beside the published ones."""
