"""The players beside the ladder: `coached` has `tips.py`, and `own` the other files."""
