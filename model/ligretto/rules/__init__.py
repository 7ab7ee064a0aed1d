"""Each rule once, as a compiled function over the record of `state.py`. Both engines call them.

`rounds.py` opens a round with `decks.py` and `dealing.py`, and closes it with `scoring.py`. In
between, players act by `laying.py`, `building.py` and `passes.py`, for as long as `timing.py` says,
until one of the `endings.py`.
"""
