"""Play a solitaire in the browser."""
