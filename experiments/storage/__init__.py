"""A run folder on disk. Start at `run.py`, which opens one.

The `store` holds the rows, and the `manifest` says what they mean. `resume` and `repair` let a run
go on after a stop.
"""
