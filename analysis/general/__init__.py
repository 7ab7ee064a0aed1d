"""Estimators for any game."""
