"""The games, and what they share: cards, settings and random streams. No files, no statistics.

`game.py` says what an experiment needs of a game, and `games.py` finds one by its name.
"""

import time

IMPORTED_AT = time.time()
"""A source file that is newer than this may differ from its module in memory."""
