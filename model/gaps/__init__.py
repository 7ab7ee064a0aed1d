"""Gaps, or Montana or Rob solitaire, in the layout that `solitaire/__init__.py` describes."""
