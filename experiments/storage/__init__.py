"""A run folder on disk: its rows, its manifest, and going on after a stop."""
