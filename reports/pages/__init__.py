"""Pages that show a card table."""
