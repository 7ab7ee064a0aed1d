"""Questions about the solitaires."""
