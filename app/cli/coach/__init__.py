"""The commands that coach a solitaire player."""
