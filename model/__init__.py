"""The games, and what they share: cards, settings and random streams. No files, no statistics.

`game.py` says what an experiment needs of a game, and `games.py` finds one by its name.
"""
