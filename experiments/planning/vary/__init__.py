"""Uncertain assumptions: the `keys` of `vary`, and the `sampling` of their values."""
