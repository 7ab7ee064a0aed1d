"""Questions about games in which rivals play rounds for points."""
