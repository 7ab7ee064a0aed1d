"""The most that an experiment may ask for. docs/long-runs.md states these."""

FILE_BYTES = 256 * 1024
NESTING = 32
VALUES = 5_000
"""Keys and values as written in one file. So many take the parser about half a second."""
EXPANDED_VALUES = 200_000
"""Likewise, with each alias counted as all that it stands for."""
CELLS = 10_000
VARIED = 100
"""Keys under `vary`."""
GAMES = 10**10
"""In one cell."""
REPLICATES = 10_000
"""Combinations of replicate indices."""
PARTS = 100
"""Experiments under `compare`, at all depths together."""
WORKERS = 1024
