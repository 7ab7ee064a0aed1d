"""Klondike, in the layout that `solitaire/__init__.py` describes."""
