"""Ligretto, and under other settings Dutch Blitz and Nertz: players who race for shared piles.

Start at `engines/simpy.py`, which reads like the rules, and follow its calls into `rules/`.
`game.py` is the way in from an experiment, whose keys are in `settings.py` and `players.py`.
"""
