"""Two engines, `simpy.py` and `compiled.py`, which give the same rows bit for bit.

They share the rules. Each has its own clock, and its own way to decide who gets a pile.
`batch.py` plays a batch on either.
"""
