"""Questions about any game."""
